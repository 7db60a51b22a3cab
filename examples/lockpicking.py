"""Pick a lock, with a little help from an aspect."""

from fatewright import Refused, Table

table = Table("core", [{"name": "Vera", "aspects": ["Ex-Cop"], "skills": {"Burglary": 3}}])
table.overcome(by="Vera", using="Burglary", dice=-1, difficulty=3)
table.invoke(by="Vera", aspect="Ex-Cop")
try:
    table.invoke(by="Vera", aspect="Ex-Cop")
except Refused as refusal:
    print("Refused:", refusal)
table.resolve()

print("\n".join(table.log()))
print("Outcome:", table.summary()["roll"]["outcome"])
