-- Stands in for an earlier release: gives an `hm` that fails on each name that the script API has gained since.
-- older_client.py calls it with a set of those names.
return function(newer)
  local function refuse(name)
    if newer[name] then error(("the release has no '%s'"):format(name), 0) end
  end

  local function check_deeply(value)
    if type(value) ~= "table" then return value end
    for key, item in pairs(value) do
      refuse(key)
      check_deeply(item)
    end
    return value
  end

  local TAKE_OPTIONS = { emit = true, reach = true, path = true, march = true, allocate = true }

  local function mask_game(game)
    if getmetatable(game) ~= "game" then return game end
    return setmetatable({}, { __metatable = "game", __index = function(_, key)
      refuse(key)
      if key == "units" then
        return setmetatable({}, { __index = game.units, __call = function(_, _, ...) return game:units(...) end })
      end
      if type(game[key]) ~= "function" then return game[key] end
      return function(_, ...)
        for _, options in pairs(TAKE_OPTIONS[key] and { ... } or {}) do
          for option in pairs(type(options) == "table" and options or {}) do refuse(option) end
        end
        for _, filter in pairs(key:find("hexes$") and { ... } or {}) do
          for _, wanted in pairs(type(filter) == "table" and filter or {}) do
            assert(type(wanted) ~= "table" or not wanted.seat, "the release has no filter on a per_seat field")
          end
        end
        return game[key](game, ...)
      end
    end })
  end

  local function mask_value(value, is_look)
    if type(value) == "function" and is_look then
      return function(game, ...) return check_deeply((value(mask_game(game), ...))) end
    elseif type(value) == "function" then
      return function(game, ...) return value(mask_game(game), ...) end
    elseif type(value) ~= "table" or getmetatable(value) then
      return value
    end
    local masked = {}
    for key, item in pairs(value) do
      refuse(key)
      masked[key] = type(item) == "function" and mask_value(item, key == "rows" or key == "preview") or item
    end
    return masked
  end

  local function mask_declaration(declare, name)
    return function(...)
      local args = table.pack(...)
      if name == "hook" or name == "look" or name == "on" then refuse(args[1]) end
      for index = 1, args.n do args[index] = mask_value(args[index], name == "look") end
      return declare(table.unpack(args, 1, args.n))
    end
  end

  local function mask_members(members, mask)
    local masked = {}
    for name, member in pairs(members) do
      if not newer[name] then masked[name] = mask(member, name) end
    end
    return masked
  end

  local function mask_rule(member, name)
    if name == "kind" or name == "registry" or name == "formula" then return member end
    if type(member) == "function" then return mask_declaration(member, name) end
    return mask_members(member, function(method)
      return type(method) == "function" and mask_declaration(method, name) or method
    end)
  end

  return mask_members(hm, function(member, name)
    if name == "rules" then return mask_members(member, mask_rule) end
    if name == "arg" or name == "list" or name == "text" or name == "board" then
      return mask_members(member, name == "arg" and mask_declaration or function(helper) return helper end)
    end
    return member
  end)
end
