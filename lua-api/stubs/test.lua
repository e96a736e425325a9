---@meta
-- What the files of a package's `tests` folder have. `hexmoot test` runs them apart from the rules, which they reach
-- only by playing. Hexes go by name here, and of `hm` there are only `hm.NOBODY` and `hm.NONE`.

--- Fields, as a table or as text: `"owner=1 terrain=forest road"`. A unit's text may start with its hex.
---@alias hm.TestFields table<string, any>|string

--- How a game starts.
---@class hm.TestOptions
---@field players? integer
---@field seed? integer 1 by default
---@field settings? hm.TestFields
---@field mods? string[] further mods
---@field map? string a size such as "8x6", a package's map file, or the text of a map

--- Part of a state, to start from or to expect. What a position leaves out takes its default.
---@class hm.TestPosition: hm.TestOptions
---@field board? { cols: integer, rows: integer, layout?: hm.Layout, holes?: string[] }|hm.Board without this or `map`,
---  the shape of a new game's board
---@field cells? table<string, hm.TestFields> by hex, or by several: `["A1 A2"]`
---@field sides? table<string, hm.TestFields> by pair of hexes, or along a chain: `["A1-A2-A3"]`
---@field corners? table<string, hm.TestFields> by name: `["C3/SE"]`
---@field units? hm.TestFields[]
---@field players? integer|table<hm.Seat, hm.TestFields> how many, or each one's fields
---@field game? hm.TestFields the game's own fields
---@field turn? integer
---@field phase? string
---@field active? hm.Seat
---@field orders? { player: hm.Seat, text: string }[] sealed orders that wait
---@field decisions? { phase: string, player: hm.Seat, subject?: integer }[]
---@field result? { winners?: hm.Seat[], detail?: string }

--- A state, as the pipe gives it. A hidden value is nil, and a misspelt name is an error.
---@class hm.TestState
---@field cells table<string, table<string, any>> `cells.C3.owner`
---@field sides table<string, table<string, any>> `sides["C3-C4"].road`
---@field corners table<string, table<string, any>> `corners["C3/SE"].owner`, by the name that the game writes
---@field units table<string, any>[]
---@field players table<string, any>[]
---@field game table<string, any>
---@field settings table<string, any>
---@field board { cols: integer, rows: integer }
---@field turn integer
---@field phase string
---@field active hm.Seat
---@field to_act hm.Seat[]
---@field orders { player: hm.Seat, text: string }[]
---@field result { winners: hm.Seat[], detail: string }?
---@field hash string

--- Declares a test.
---@param name string what should hold
---@param run function
function test(name, run) end

--- Starts a game with the rules' own set-up.
---@param options? hm.TestOptions
---@return hm.TestGame
function new_game(options) end

--- Starts inside a phase, just before its first order, without set-up or start-of-phase effects.
---@param spec? hm.TestPosition
---@return hm.TestGame
function position(spec) end

--- `expect(actual, wanted)` fails the test unless the two match. A wanted table asks only for the keys that it has, a
--- wanted list for all its items and no more, and `hm.NONE` for nil. A third argument says what is being compared.
---@class hm.Expect
---@overload fun(actual: any, wanted: any, what?: string)
expect = {}

--- Text has this part, in any letter case; or a list has an item that matches.
---@param whole string|any[]
---@param part any
function expect.contains(whole, part) end

--- The opposite of `contains`.
---@param whole string|any[]
---@param part any
function expect.lacks(whole, part) end

--- A number is in a range, both ends included.
---@param actual number
---@param low number
---@param high number
function expect.between(actual, low, high) end

--- A function fails, or one of its steps is refused, with this in the message.
---@param run function
---@param part string
function expect.error(run, part) end

--- A test's game, which also reads as the referee's state: `game.cells.C3.owner`. A step that is refused fails the
--- test. Wherever a seat only looks, 0 is the public.
---@class hm.TestGame: hm.TestState
local game = {}

--- Gives one or more orders.
---@param seat hm.Seat
---@param ... string
function game:order(seat, ...) end

--- Expects an order to be refused.
---@param seat hm.Seat
---@param text string
---@param reason? string a part of the reason
function game:refuses(seat, text, reason) end

--- Ends a seat's phase, or that of every seat that the game is waiting for.
---@param seat? hm.Seat
function game:end_phase(seat) end

--- Expects that the seat cannot end its phase.
---@param seat hm.Seat
---@param reason? string a part of the reason
function game:refuses_end(seat, reason) end

--- Ends phases until the next turn has begun, or the game is over.
---@param count? integer how many turns: 1 by default
function game:end_turn(count) end

--- Lets the deadline pass for every seat that the game is waiting for.
function game:time_out() end

--- The seat resigns, by the engine's step and not by an order.
---@param seat hm.Seat
function game:resign(seat) end

--- Takes back the seat's last order.
---@param seat hm.Seat
function game:undo(seat) end

--- Supplies the next results of `game:roll`.
---@param ... integer
function game:dice(...) end

--- A bot acts for the seat until it has ended its phase or must wait.
---@param seat hm.Seat
---@param level? "random"|"easy"|"bot"|"hard" "bot" by default
function game:bot(seat, level) end

--- Bots play to the end.
---@param levels? string|string[] for all seats, or for each: "random" by default
function game:play_out(levels) end

--- Expects these parts of the state, written as for `position`; with a seat, of its draft.
---@param wanted hm.TestPosition|table
---@param seat? hm.Seat
function game:expect(wanted, seat) end

--- What a seat may know; without one, the whole state.
---@param seat? hm.Seat
---@return hm.TestState
function game:view(seat) end

--- A seat's view, with the planned effect of its waiting orders.
---@param seat hm.Seat
---@return hm.TestState
function game:draft(seat) end

--- The names of the hexes that match, in reading order.
---@param filter? hm.TestFields
---@param seat? hm.Seat as this seat sees them
---@return string[]
function game:hexes(filter, seat) end

--- The units that match, oldest first.
---@param filter? hm.TestFields
---@param seat? hm.Seat as this seat sees them
---@return table<string, any>[]
function game:find_units(filter, seat) end

--- The oldest unit that matches, or nil: `game:unit "C3"`, `game:unit "name=A1"`.
---@param filter hm.TestFields
---@param seat? hm.Seat as this seat sees it
---@return any
function game:unit(filter, seat) end

--- The words that can come next in an order, and whether it is legal as it stands.
---@param seat hm.Seat
---@param prefix? string the words so far
---@return string[] words
---@return boolean complete
function game:legal(seat, prefix) end

--- The events so far, each with its `kind`, `text`, `turn`, `amount`, and perhaps `player`, `from` and `at`.
---@param filter? string|table a kind, or keys to match
---@param seat? hm.Seat only those that reach this seat
---@return table<string, any>[]
function game:events(filter, seat) end

--- The events' sentences, a line each.
---@param seat? hm.Seat only those that reach this seat
---@return string
function game:log(seat) end

--- What the seat is told to do next.
---@param seat hm.Seat
---@return string
function game:prompt(seat) end

--- A place's tooltip on the seat's screen.
---@param seat hm.Seat
---@param hex string
---@return string
function game:tooltip(seat, hex) end

--- What the seat is told that an order would do.
---@param seat hm.Seat
---@param text string
---@return string
function game:preview(seat, text) end

--- The seat's panels, with a line for each title and row: "Bank 12".
---@param seat hm.Seat
---@return string
function game:panels(seat) end

--- What the seat would be warned of if its go ended now, a line each, with the hexes that are lit: "Check [C3 D4]".
---@param seat hm.Seat
---@param last? string an order that would end the go
---@return string
function game:warnings(seat, last) end

--- The number on a seat's tab.
---@param seat hm.Seat whose screen it is
---@param of hm.Seat
---@return integer
function game:standing(seat, of) end

--- A hex's look on the seat's screen. Labels are text, and "" if there is none. So is a turned picture:
--- "art/arrow.svg mirrored rotated 60".
---@param seat hm.Seat
---@param hex string
---@return hm.CellLook
function game:cell_look(seat, hex) end

--- The look of the oldest unit on a hex; or, where units stack, of the top one.
---@param seat hm.Seat
---@param hex string
---@return hm.UnitLook
function game:unit_look(seat, hex) end

--- The look of a corner.
---@param seat hm.Seat
---@param corner string
---@return hm.UnitLook
function game:corner_look(seat, corner) end

--- The look of the side between two hexes; or, where sides are places, of the one that `a` names.
---@param seat hm.Seat
---@param a string
---@param b? string
---@return hm.SideLook
function game:side_look(seat, a, b) end
