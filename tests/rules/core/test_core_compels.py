import pytest

from fatewright.errors import Refused


def test_an_accepted_compel_pays_a_point_from_the_bank(seated):
    seated.tap(seated.offered(aspect=seated.id_of("Bad Knee"))["Compel Bram"])
    seated.tap("Accept: gain 1 fate point", "Bob")
    assert (seated.points("Bram"), seated.pool) == (4, 2)


def test_refusing_costs_a_point_which_goes_to_the_bank(core):
    core.compel(target="Bram", aspect="Bad Knee")
    core.refuse(by="Bram")
    assert (core.points("Bram"), core.pool) == (2, 2)


def test_with_no_fate_points_a_compel_cannot_be_refused(core):
    core.set_pool(target="Bram", count=0)
    core.compel(target="Bram", aspect="Bad Knee")
    with pytest.raises(Refused, match="Bram has 0"):
        core.refuse(by="Bram")


def test_compelling_yourself_is_free_and_waits_for_the_gm(seated):
    seated.send("Bob", "compel", by="Bram", target="Bram", aspect="Bad Knee")
    assert not seated.offered("Bob", do="accept")
    seated.approve()
    seated.send("Bob", "accept", by="Bram")
    assert seated.points("Bram") == 4


def test_compelling_others_costs_a_point_for_each(core):
    core.add_aspect(text="Fog")
    core.compel(by="Vera", target=["Bram", "Warden"], aspect="Fog")
    assert core.points("Vera") == 1


def test_the_fee_is_lost_on_a_refusal(core):
    core.compel(by="Vera", target="Bram", aspect="Bad Knee")
    core.refuse(by="Bram")
    assert (core.points("Vera"), core.points("Bram")) == (2, 2)


def test_the_fee_comes_back_if_the_compel_is_dropped(core):
    core.compel(by="Vera", target="Bram", aspect="Bad Knee")
    core.cancel()
    assert (core.points("Vera"), core.points("Bram")) == (3, 3)


def test_a_compel_of_the_scene_pays_everyone_whom_it_troubles(core):
    core.add_aspect(text="Fog")
    core.compel(target="party", aspect="Fog")
    core.accept()
    assert (core.points("Vera"), core.points("Bram")) == (4, 4)


def test_a_compel_can_be_paid_after_the_fact(core):
    core.compel(target="Bram", aspect="Bad Knee", retroactive=True)
    assert (core.points("Bram"), core.waiting) == (4, [])
