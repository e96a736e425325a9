---@meta
-- A package's named ways to start a game. `presets.lua`, `lessons.lua`, `challenges.lua` and `campaigns.lua`, in its
-- `starts` folder, each return a list, in the order of the menu. They are read only when asked for, after the rules,
-- and cannot change them.

--- Orders as they are written in full, with `;` or a line break between them: `"move C3 C4; move D2 D3"`.
---@alias hm.OrderText string

--- Who plays a seat in a lesson or a challenge: "human" (one seat), a bot's level, or a script. A script is a list with
--- the orders of each turn, or a function that picks them from the seat's view. Whenever the game waits for the seat,
--- it gives those that are legal and ends its phase. If it may not end, it acts at random, the same way every time.
---@alias hm.Opponent "human"|"random"|"easy"|"bot"|"hard"|hm.OrderText[]|fun(game: hm.Game, seat: hm.Seat): string?

--- What every start has.
---@class hm.Start
---@field id string unique among the package's starts: lower-case letters, digits, `_` and `-`
---@field name string for people
---@field text? string a line for the menu
---@field players? integer by default as many as `seats` has; or else for a preset as the map or the rules suggest,
---  and for the rest as few as the rules allow
---@field settings? hm.TestFields
---@field map? string a size such as "8x6", a package's map file, or the text of a map; the rules' set-up runs on it

--- Game options under a name, for the menu and `--preset`.
---@class hm.Preset: hm.Start
---@field seats? ("human"|"random"|"easy"|"bot"|"hard")[] by default a human, then bots
---@field mods? string[] further mods

--- The middle of a game, in the short forms that [a test's position](#hmtestposition) has.
---@class hm.StartPosition
---@field map? string a package's map file, or the text of a map
---@field cells? table<string, hm.TestFields>
---@field sides? table<string, hm.TestFields>
---@field corners? table<string, hm.TestFields>
---@field units? hm.TestFields[]
---@field players? table<hm.Seat, hm.TestFields>
---@field game? hm.TestFields
---@field turn? integer
---@field phase? string
---@field active? hm.Seat

--- A goal for one person, against the same opposition and dice every time. It is lost once the game is over, the
--- player is out or the turns have run out.
---@class hm.Challenge: hm.Start
---@field position? hm.StartPosition|string in place of `map` and the rules' set-up; text is its `map`
---@field seed? integer 1 by default
---@field seats? hm.Opponent[] by default seat 1 is the human's, and the others give no orders
---@field goal? string the goal in words, which `done` needs; "Win" by default
---@field done? fun(game: hm.Game, seat: hm.Seat): boolean? whether the goal is met; by default, whether the seat won
---@field turns? integer how many turns it may take; without it, any number
---@field solution? hm.OrderText[] the player's orders, turn by turn, which `hexmoot test` replays. `end` ends a phase,
---  and the rest of each turn's phases are ended too. In a lesson it goes on from the last step

--- A challenge that begins with guided steps.
---@class hm.Lesson: hm.Challenge
---@field steps hm.LessonStep[]

--- With only `text`, a step is read. With `orders` it waits for those, and refuses others. With `done` too, it allows
--- any order and waits for that condition: `orders` are then what `hexmoot test` gives.
---@class hm.LessonStep
---@field text string
---@field hexes? string hexes to light, such as "C3 D4"; by default those that `orders` names, unless there is a `done`
---@field orders? hm.OrderText in any order, up to each `end`. Without an `end` the phase cannot be ended
---@field done? fun(game: hm.Game, seat: hm.Seat): boolean?
---@field nudge? string what is said of a wrong move

--- Scenarios that are played in order. Winning one opens the next.
---@class hm.Campaign
---@field name string
---@field carry? hm.Carry
---@field scenarios hm.Scenario[]

--- The names of the fields that go from one scenario to the next, once its set-up has run.
---@class hm.Carry
---@field units? string[] the player's units go on, with their kinds and these. Each takes the place of one of its kind
---  that the set-up has given the player, or else a free hex of `arrive`. Any others stay behind
---@field player? string[] the player's own fields
---@field game? string[] the game's

--- A part of a campaign: a saved game for one person, with a goal.
---@class hm.Scenario: hm.Start
---@field briefing? string|(string|{ text: string, hexes?: string })[] read before the first move, a part at a time
---@field epilogue? string read once the goal is met
---@field arrive? string hexes for the units that are carried in, such as "A4 A5 B4"
---@field seed? integer by default each try has fresh dice
---@field seats? hm.Opponent[] by default a human, then bots
---@field goal? string as a challenge's
---@field done? fun(game: hm.Game, seat: hm.Seat): boolean? the same
---@field turns? integer the same
