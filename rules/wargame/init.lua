-- A kit for two-sided hex-and-counter wargames. guide.md has the rules; docs/scenarios.md shows how to add a game.
hm.rules.players { min = 2, max = 2 }

-- What a scenario is made of.
require "results"
require "charts"
require "terrain"
require "kinds"
require "scenario"
require "fields"
require "setup"

-- The phases.
require "movement"
require "combat"
require "aftermath"
require "fire"
require "minefields"
require "command"
require "rally"
require "sequence"
require "victory"

require "looks"
require "moments"
require "marks"
require "panels"
require "warnings"
require "bot"

require "scenarios.ww-brigade"
require "scenarios.ww-army"
require "scenarios.ww-platoon"
require "scenarios.acw-brigade"
require "scenarios.acw-regiment"
require "scenarios.nap-corps"
require "scenarios.nap-division"
require "scenarios.ancient"
