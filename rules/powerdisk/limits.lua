-- The most that a piece's numbers can come to, by which queries leave out the pieces that need no closer look.
local rules = hm.rules
local skills = require "skills"

local limits = { NONE = 999999999 }

--- With every skill that could add to it. Ask once the rules have loaded: a mod's formula leaves no limit.
---@param stat string
---@param fact string that the kind has
---@param has_disk boolean
---@return integer
function limits.greatest(stat, fact, has_disk)
  if rules.formula.is_modded "stat" then return limits.NONE end
  local most = 0
  for id in rules.kind.ids_with(fact) do most = math.max(most, rules.kind.get(id)[stat] or 0) end
  for skill in skills.entries() do
    if skill.stat == stat and skill.bonus > 0 and (has_disk or not skill.active) then most = most + skill.bonus end
  end
  return math.ceil(math.min(most, limits.NONE))
end

return limits
