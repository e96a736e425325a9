-- Plotting marches, and what happens once everybody has: the core runs them, then hands out strength.
local rules = hm.rules
local start = require "start"

--- What a player's total counts for in a battle. Mods wrap this.
---@param total integer
---@return integer
rules.formula("battle_strength", function(_game, _hex, _seat, total, _defending) return total end)

rules.phase "move" {
  mode = "sealed",
  busy = "Completing moves",
  end_label = "Next Turn",
  enter = start.announce,
  prompt = function(game)
    if game.turn == 1 then return "Make moves then hit next turn" end
    return "Moves complete, make new moves and hit next turn."
  end,
  resolve = function(game)
    game:march {
      order = "move",
      attrition = game.settings.attrition,
      battle = rules.formula.is_modded "battle_strength" and hm.formulas.battle_strength or nil,
    }
    game:allocate { cap = game.settings.max_strength }
  end,
}

rules.order "move" {
  phase = "move",
  help = "March from one of your hexes, as many steps as it has strength",
  key = 1,
  args = {
    hm.arg.hex { name = "from", owner = hm.OWN, where = { strength = { min = 1 } } },
    hm.arg.path { name = "step", max = "strength" },
  },
}

rules.order "cancel" { cancels = "move", help = "Erase the march from a hex" }
