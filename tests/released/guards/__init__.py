"""A guard is a module with `freeze(build, folder)` and `check(build, folder)`. A failed check raises `Broken`."""
