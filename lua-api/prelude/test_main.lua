-- The globals of a package's tests. These files run in the tests' own sandbox, with the natives of src/testing/.
---@type fun(name: string): any, table<string, function>
local use, native = ...
---@type hm.Strict
local strict = use "strict"
local expecting, starting = use "test_expect", use "test_start"

local declared = {}

---@param name string
---@param run function
local function test(name, run)
  if type(name) ~= "string" or type(run) ~= "function" then
    strict.fail(nil, 'a test is written test("what should hold", function() ... end)')
  end
  declared[#declared + 1] = { name = name, run = run, where = native.where() }
end

return {
  declared = declared,
  format = function(value) return use("pretty").value(value) end,
  globals = {
    test = test,
    expect = expecting.expect,
    new_game = starting.new_game,
    position = starting.position,
    hm = strict.seal({ NOBODY = 0, NONE = expecting.NONE }, "in tests, hm"),
  },
}
