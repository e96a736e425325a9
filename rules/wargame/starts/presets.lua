-- A preset for each scenario.
---@type hm.Preset[]
local presets = {}

for scenario in hm.registries.scenarios.entries() do
  presets[#presets + 1] = {
    id = scenario.id, name = scenario.name or scenario.id, text = scenario.summary,
    settings = { scenario = scenario.id },
  }
end

return presets
