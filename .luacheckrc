std = "lua54"
max_line_length = 120
exclude_files = { "build/", "build-*/" }

-- Packages have one global, and none of the libraries that the sandbox leaves out.
read_globals = { "hm" }
local package_code = {
  not_globals = { "collectgarbage", "coroutine", "debug", "dofile", "io", "load", "loadfile", "os", "package", "warn" },
}
files["rules/"] = package_code
files["mods/"] = package_code
files["tests/released/*/mods/"] = package_code
files["templates/"] = package_code
files["tests/strength/rules/"] = package_code

-- A package's tests have the globals of `hexmoot test` too.
local test_globals = { "test", "expect", "new_game", "position" }
files["rules/*/tests/"] = { read_globals = test_globals }
files["mods/*/tests/"] = { read_globals = test_globals }
files["tests/released/*/mods/*/tests/"] = { read_globals = test_globals }
files["templates/*/tests/"] = { read_globals = test_globals }

-- Stubs define the API, and have no bodies to use their arguments in.
files["lua-api/stubs/"] = { globals = { "hm", "test", "expect", "new_game", "position" }, unused = false }
