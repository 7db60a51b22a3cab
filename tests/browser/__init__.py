"""A package, so that Playwright closes on leaving it. Its event loop stops other tests from running theirs."""
