---@meta
-- The `game` that every callback gets.

--- A field's values, by hex, side, corner, unit or seat.
---@alias hm.Column table<integer, any>

--- The units' fields. Called as `game:units(filter)`, it lists the units that pass, oldest first.
---@class hm.Units
---@field [string] hm.Column
---@overload fun(game: hm.Game, filter?: hm.Filter): hm.List

--- The fields of sides, or of corners. Called as `game:corners(filter)`, it lists those of the board that pass; and as
--- `game:corners(place, filter)`, those that touch a hex, side or corner. Only a game with [places](places.md) can
--- call it.
---@class hm.Places
---@field [string] hm.Column
---@overload fun(game: hm.Game, around?: hm.Place|hm.Filter, filter?: hm.Filter): hm.List

--- A waiting order: its `name`, its `seat`, and each argument under its own name.
---@class hm.WaitingOrder
---@field name string
---@field seat hm.Seat
---@field [string] any

--- Something that happened. The window animates the kinds "move" and "battle". Under fog, only its `seat` and those who
--- see its hexes hear it. Without an `audience`, it is also kept from any other viewer to whom it would show where a
--- unit of its `seat` is hidden, or the way by which that unit came.
---@class hm.Event
---@field kind? string "note" by default
---@field text? string a sentence for the log
---@field audience? hm.Seat|hm.Seat[] who hears it: by default everybody
---@field seat? hm.Seat who did it, or won it
---@field from? hm.Hex
---@field at? hm.Hex
---@field amount? integer
---@field rows? (string|hm.EventRow)[] its arithmetic, shown as a player points at it in the log: up to 256 rows, which
---  all who hear the event can read

--- A line of an event's arithmetic.
---@class hm.EventRow
---@field text? string
---@field value? string|number set to the right
---@field seat? hm.Seat whose colour marks it
---@field at? hm.Hex a hex that had a part in the event, and is lit with it
---@field bold? boolean

--- The game, or one seat's view of it, in which what is hidden reads as its default. All that a game remembers is in
--- its fields. Any function that gets it can read it. Only effects and `plan` can assign to its fields.
---@class hm.Game
---@field cells table<string, hm.Column> `game.cells.owner[hex]`
---@field sides table<string, hm.Column>|hm.Places `game.sides.road[side]`
---@field corners hm.Places `game.corners.owner[corner]`
---@field units hm.Units `game.units.at[unit]`; assigning to `at` moves the unit, and nil is off the board
---@field players table<string, hm.Column> `game.players.out[seat]`
---@field vars table<string, any> the game's own fields
---@field settings table<string, any> read-only
---@field turn integer from 1
---@field phase string during a decision, still the phase that it interrupts
---@field decision string? the phase of the decision that is being asked, if one is
---@field active hm.Seat? whose go it is, in a phase that is in turn
---@field subject any|integer? what the decision that is being asked is about: a number, or a new copy of its table
---@field seat_count integer with those that are out
---@field viewer hm.Seat? whose view this is (0: the public's), or nil for the whole game
---@field own_seat hm.Seat? the viewer if that is a seat; nil for the public, and for the whole game
---@field over boolean whether the game has ended
---@field winners hm.List empty until then, and after a draw
---@field has_map boolean during set-up: the player has chosen a map file, which is laid out already
---@field logging boolean whether anybody will read events. Bots do not: to be fast, skip the wording and nothing else
---@field by_post boolean false in the window and on a server, where orders are pointed at. For wording only
---@field cols integer of the board, once there is one
---@field rows integer the same
local game = {}

-- The board

--- In set-up, chooses the board. The player's own choice of size or map overrides it.
---@param board hm.Board
function game:use_board(board) end

--- In set-up, lays out a map file of a package, unless the player has chosen another.
---@param file string
function game:use_map(file) end

--- In set-up, the line on which a text map has set out a unit, for a message about it. It is nil for other kinds of
--- map, and if the player has chosen another.
---@param file string as given to `use_map`
---@param unit hm.Unit
---@return integer?
function game:map_line(file, unit) end

--- The hex of that name, or in that column and row (from 1); nil if there is none.
---@param name_or_col string|integer
---@param row? integer
---@return hm.Hex?
function game:hex(name_or_col, row) end

--- Its name, such as "C3".
---@param hex hm.Hex
---@return string
function game:hex_name(hex) end

--- Its column and row, from 1.
---@param hex hm.Hex
---@return integer col
---@return integer row
function game:coords(hex) end

--- Its axial coordinates, in which the same step always adds the same, and A1 is 0, 0. `q` grows to the right, and `r`
--- downwards.
---@param hex hm.Hex
---@return integer q
---@return integer r
function game:axial(hex) end

--- The hex with those axial coordinates; nil if there is none.
---@param q integer
---@param r integer
---@return hm.Hex?
function game:from_axial(q, r) end

--- The next hex in a direction, from 1 to 6 clockwise from north; nil at the edge.
---@param hex hm.Hex
---@param direction integer
---@return hm.Hex?
function game:neighbour(hex, direction) end

--- The hexes next to it, clockwise. Of a corner, the corners one side away; of a side, those that it meets.
---@param hex hm.Hex
---@param filter? hm.Filter
---@return hm.List
function game:neighbours(hex, filter) end

--- The direction of a step, from 1 to 6; or nil if the hexes do not touch.
---@param from hm.Hex
---@param to hm.Hex
---@return integer?
function game:direction(from, to) end

--- How many steps apart two hexes are, as the crow flies.
---@param from hm.Hex
---@param to hm.Hex
---@return integer
function game:distance(from, to) end

--- The hexes up to that far from a hex, or from any of a list, those included; in reading order.
---@param centre hm.Hex|hm.Hex[]|hm.List
---@param distance integer
---@return hm.List
function game:within(centre, distance) end

--- Those of the hexes that are up to that far from a hex, or from any of a list; each once and in the same order.
---@param hexes hm.Hex[]|hm.List
---@param centre hm.Hex|hm.Hex[]|hm.List
---@param distance integer
---@return hm.List
function game:near(hexes, centre, distance) end

--- The hexes of the first list that are in none of the others, each once and in the same order.
---@param hexes hm.Hex[]|hm.List
---@param ... hm.Hex[]|hm.List
---@return hm.List
function game:without(hexes, ...) end

--- The hexes exactly that far away, in reading order.
---@param centre hm.Hex
---@param distance integer
---@return hm.List
function game:ring(centre, distance) end

--- The hexes on the straight line, both ends included.
---@param from hm.Hex
---@param to hm.Hex
---@return hm.List
function game:line(from, to) end

--- For each hex that can be reached, the fewest steps to it from a hex, or from any of a list, going round holes.
---@param from hm.Hex|hm.Hex[]|hm.List
---@return table<hm.Hex, integer>
function game:steps_from(from) end

--- The hexes that are connected to this one, itself included, and have the same value of a field; in reading order.
--- Of a side or a corner, the same among its own sort.
---@param hex hm.Hex
---@param field string? "owner" if left out
---@return hm.List
function game:region(hex, field) end

--- Whether the owner's region at this hex touches all those edges. False for a hex that is nobody's.
---@param hex hm.Hex
---@param edges integer such as `hm.TOP | hm.BOTTOM`: the board's first and last rows, or columns
---@return boolean
function game:joins_edges(hex, edges) end

--- That many hexes, well apart and each with about the same room, as the dice fall. Effects only.
---@param count integer
---@param among (hm.Hex[]|hm.List)? the only hexes to choose from, and to count as room
---@return hm.List
function game:spread(count, among) end

--- Rolling ground, as the dice fall: a height from 0 to 999 for every hex. All heights are equally common, so three
--- hexes in ten are below 300. Effects only.
---@param size integer about how many hexes across a hill is
---@return table<hm.Hex, integer>
function game:noise(size) end

--- The side between two hexes or two corners, or nil if they do not touch.
---@param a hm.Hex
---@param b hm.Hex
---@return hm.Side?
function game:side(a, b) end

--- The two hexes of a side. One on the board's rim has only the first.
---@param side hm.Side
---@return hm.Hex
---@return hm.Hex
function game:side_hexes(side) end

--- The hex, side or corner of that name, such as "C3", "C3-C4" or "C3/SE"; nil if there is none.
---@param name string
---@return hm.Place?
function game:place(name) end

--- Its name.
---@param place hm.Place
---@return string
function game:place_name(place) end

--- Whether two places are next to each other, or one is a side or a corner of the other.
---@param a hm.Place
---@param b hm.Place
---@return boolean
function game:touches(a, b) end

--- The sides of the longest unbroken run, from end to end. It takes no side twice.
---@param sides? hm.Filter those that it may take
---@param through? hm.Filter the corners that it may pass through; it can end at any
---@return hm.List
function game:longest_run(sides, through) end

--- Whether the viewer sees the hex, or any hex of a side or a corner. A field's `visible` function takes the place of
--- the fog, and can ask this about its own viewer.
---@param hex hm.Hex
---@return boolean
function game:in_sight(hex) end

--- Calls a function, during which `game` is that seat's view and can only be read, and returns its results. So an
--- effect can find the route that the player was shown. On a view it just calls the function.
---@param seat hm.Seat
---@param run function
---@param ... any its arguments
---@return any ...
function game:as_seen_by(seat, run, ...) end

-- Finding and counting

--- The hexes that pass, in reading order. Here, and in `count_hexes` and `sum_hexes`, a filter can also test one seat's
--- value of a per_seat field: `{ target = { seat = 2, value = true } }`. In a game with [places](places.md),
--- `game:hexes(place, filter)` lists those that touch a hex, side or corner.
---@param around? hm.Filter|hm.Place
---@param filter? hm.Filter
---@return hm.List
function game:hexes(around, filter) end

--- How many hexes pass.
---@param filter? hm.Filter
---@return integer
function game:count_hexes(filter) end

--- The sum of a cell field over the hexes that pass.
---@param field string
---@param filter? hm.Filter
---@return integer
function game:sum_hexes(field, filter) end

--- How many units pass.
---@param filter? hm.Filter
---@return integer
function game:count_units(filter) end

--- The sum of a unit field over the units that pass.
---@param field string
---@param filter? hm.Filter
---@return integer
function game:sum_units(field, filter) end

--- The seats that pass and are not out, in seat order.
---@param filter? hm.Filter
---@return hm.List
function game:seats(filter) end

--- The seats that pass, with those that are out.
---@param filter? hm.Filter
---@return hm.List
function game:all_seats(filter) end

--- Whether two seats are the same, or have the same `team` other than 0.
---@param a hm.Seat
---@param b hm.Seat
---@return boolean
function game:allied(a, b) end

--- The seat and its allies, with any that are out.
---@param seat hm.Seat
---@return hm.List
function game:team(seat) end

--- The seats in play that are not allied to it.
---@param seat hm.Seat
---@return hm.List
function game:enemies(seat) end

--- What the seat is called.
---@param seat hm.Seat
---@return string
function game:seat_name(seat) end

--- The name of the person in the seat, if the referee has given one. It is no part of the game: use it only in text.
---@param seat hm.Seat
---@return string?
function game:player_name(seat) end

-- Units

--- Makes a unit from its fields, such as `{ kind = "troop", owner = seat, at = hex }`, and returns it.
--- Effects and `plan` only.
---@param fields table<string, any>
---@return hm.Unit
function game:add_unit(fields) end

--- Removes a unit, and any inside it. Effects and `plan` only.
---@param unit hm.Unit
function game:remove_unit(unit) end

--- Whether the unit still exists.
---@param unit hm.Unit?
---@return boolean
function game:has_unit(unit) end

--- The units on a hex, oldest first; or from the bottom up, where a field `stacks_units`.
---@param hex hm.Hex
---@param filter? hm.Filter
---@return hm.List
function game:units_at(hex, filter) end

--- The last of those: the newest unit on a hex, or the top of a stack; or nil.
---@param hex hm.Hex
---@param filter? hm.Filter
---@return hm.Unit?
function game:unit_at(hex, filter) end

--- The hexes on which a unit that passes stands, in reading order.
---@param filter? hm.Filter
---@param among (hm.Hex[]|hm.List)? the only hexes to look at
---@return hm.List
function game:occupied(filter, among) end

--- Puts a unit inside another, up to 64 deep. Assigning to its `at` takes it out again. Effects and `plan` only.
---@param unit hm.Unit
---@param carrier hm.Unit
function game:load_unit(unit, carrier) end

--- The units inside a unit, oldest first.
---@param carrier hm.Unit
---@param filter? hm.Filter
---@return hm.List
function game:cargo(carrier, filter) end

--- The unit that it is inside, or nil.
---@param unit hm.Unit
---@return hm.Unit?
function game:carrier(unit) end

-- The course of play

--- The sealed orders that wait, seat by seat and then in the order given: a list of hm.WaitingOrder that a loop can
--- walk directly. A view has only its own seat's.
---@param name? string
---@param seat? hm.Seat
---@return any
function game:orders(name, seat) end

--- How many those are, without making them. With `first`, only those of that name whose first argument it is.
---@param name? string
---@param seat? hm.Seat
---@param first? integer|string
---@return integer
function game:count_orders(name, seat, first) end

--- Ends the phase or go once the running function returns. In a decision's `enter`, settles the decision instead,
--- for that seat. Effects only.
function game:end_phase() end

--- Hands a seat a decision, which it answers with one order of that phase before play goes on. The newest is asked
--- first, and one with no possible answer lapses. Effects only.
---@param seat hm.Seat|hm.Seat[]|hm.List several, if the phase is `together`: they answer in any order
---@param phase string
---@param subject? integer|table a unit, a hex or any number, to be read back as `game.subject`. If the phase has a
---  `subject`, a table of those keys, with up to 1 KB of whole numbers, texts, booleans and tables of them. Every seat
---  can read it
function game:ask(seat, phase, subject) end

--- Makes the answer that is being given the last: the other seats that were asked need not answer. Effects only.
function game:end_decision() end

--- Says that this order has shown its seat a secret, so that it cannot be undone. Effects only.
function game:reveal() end

--- Takes the whole step back, with a reason for the player. For what no check can foresee, such as a board that is
--- too small, and for shorthand of which `parse` can make no sense.
---@param reason string
function game:refuse(reason) end

--- Ends the game. The first result stands. Effects only.
---@param winners hm.Seat|hm.Seat[]|hm.List
---@param detail? string
function game:win(winners, detail) end

--- Ends the game without a winner. Effects only.
---@param detail? string
function game:draw(detail) end

--- Ends the game for the seat in play with the highest score; further results of `score` break ties. If enemies share
--- first place, it is a draw. Effects only.
---@param score fun(seat: hm.Seat): ...
---@param detail? string
function game:win_by_score(score, detail) end

--- Ends the game if only one seat or team is left in play, which wins; or if nobody is, as a draw. Effects only.
---@param detail? string
---@param draw_detail? string
function game:win_by_survival(detail, draw_detail) end

-- Chance

--- Rolls a die, and returns its face. A referee can supply the result from real dice. Effects only.
---@param sides? integer 6 by default
---@return integer
function game:roll(sides) end

--- A whole number from 1 to `n`, or from `n` to `high`. `math.random` draws from the same source. Effects only.
---@param n integer
---@param high? integer
---@return integer
function game:random(n, high) end

--- One of a list at random, or nil if it is empty. Effects only.
---@param list any[]|hm.List
---@return any
function game:pick(list) end

--- One of a list of tables, each as likely as its `weight` (1 if it has none); nil if none has any. Effects only.
---@param list table[]
---@return any
function game:pick_weighted(list) end

--- Shuffles a list in place, and returns it. Effects only.
---@param list any[]|hm.List
---@return any
function game:shuffle(list) end

--- The seats in play, in a random order. A referee can supply the order from outside, as with dice. Effects only.
---@return hm.List
function game:shuffle_seats() end

-- Telling what happened

--- Adds a sentence to the log. Effects only.
---@param text string
---@param audience? hm.Seat|hm.Seat[] who hears it: by default everybody
function game:log(text, audience) end

--- Adds an event to the log. Effects only.
---@param event hm.Event
function game:emit(event) end

--- Ends a beat: the window shows the game as it is now before it animates what follows. Effects only.
function game:beat() end
