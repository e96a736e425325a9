-- What the C side calls as it loads a set of packages. Each file of this folder gets `use`, which loads another, and
-- `native`, the functions written in C.
---@class hm.Native
---@field PROPERTIES string[] the names that `properties` answers
---@field methods table<string, any> the game's
---@field where fun(): string the line of a package that is running
---@field hint fun(wrong: string, names: string[]): string " (did you mean 'x'?)"
---@field holds fun(map: table, key: any): boolean without metamethods
---@field roomy fun(keys: integer): table an empty table with room for so many
---@field sort_by_keys fun(list: any[], keys: any[], values: any[]) fills the list with the values, sorted by the keys
---@field list fun(list: table): table lets a `for` loop walk a list of different values directly
---@field blame fun(made: function, original: function) errors about one name the other
---@field colour fun(text: any): integer?
---@field compile fun(source: string, globals: table): function?, string? for the console
---@field failed_call fun(): hm.Frame? the one that the console is looking into
---@field column fun(field: integer, seat: integer): any
---@field record fun(scope: string): any the settings, or the game's fields
---@field properties fun(unknown: function): function

---@type fun(name: string): any
local use = ...
---@type hm.Registries
local registries = use "registry"

---@type table<string, hm.LoadingPackage>
local loaded = {}

--- The packages that a manifest puts before its own, and all that those put before theirs.
---@param manifest hm.Manifest
---@return table<string, boolean>
local function followed_by(manifest)
  local follows = {}
  for _, list in ipairs({ manifest.depends or {}, manifest.after or {} }) do
    for _, wanted in ipairs(type(list) == "string" and { list } or list) do
      local package = loaded[(wanted:match("[%w_%-]+") or ""):lower()]
      if package then
        follows[package.id] = true
        for id in pairs(package.follows) do follows[id] = true end
      end
    end
  end
  return follows
end

---@param id string
---@param manifest hm.Manifest
local function begin_package(id, manifest)
  local is_ruleset = registries.ruleset == ""
  if is_ruleset then registries.ruleset = id end
  registries.package = { id = id, is_ruleset = is_ruleset, follows = followed_by(manifest) }
  loaded[id:lower()] = registries.package
end

return {
  hm = use("declare").hm, begin_package = begin_package, compile = use "compile", make_game = use "game",
  format = function(value, game) return use("show").plainly(game, value) end,
}
