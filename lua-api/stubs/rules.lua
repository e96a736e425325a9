---@meta
-- Declaring a game. Declarations are made while packages load, and are frozen once the last has. What only reads a
-- registry can be called at any time.

--- Named entries, in the order added, that any later package can alter. Calling the registry itself is `add`. Where
--- a method takes an id and a table, `method "id" { ... }` works too. Two mods that set the same thing are refused,
--- unless one names the other in its `depends` or `after`. Wrappers never clash.
---@class hm.Registry
---@field by_id table<string, any> `by_id[id]` is `get(id)`, but quicker. It can be kept in a local while the rules load
---@overload fun(id: string, entry?: table): fun(entry: table)
local registry = {}

--- Adds an entry. The registry keeps a copy, with its `id` filled in.
---@param id string
---@param entry? any
---@return fun(entry: any)
function registry.add(id, entry) end

--- Sets some of an entry's keys and leaves the rest. `hm.NONE` removes one.
---@param id string
---@param changes? table
---@return fun(changes: table)
function registry.change(id, changes) end

--- Swaps the whole entry for another, in the same place.
---@param id string
---@param entry? any
---@return fun(entry: any)
function registry.replace(id, entry) end

--- Takes an entry out.
---@param id string
function registry.remove(id) end

--- Puts a function around the one under `key`: it gets the original first, then the usual arguments. For formulas,
--- hooks and looks, which are functions themselves, leave `key` out.
---@param id string
---@param key string|function
---@param wrapper? fun(original: function, ...): ...
function registry.wrap(id, key, wrapper) end

--- The entry, which is read-only once the rules have loaded. An unknown id is an error.
---@param id string
---@return any
function registry.get(id) end

--- Whether there is such an entry.
---@param id string
---@return boolean
function registry.has(id) end

--- Whether a mod has added or altered the entry.
---@param id string
---@return boolean
function registry.is_modded(id) end

--- The ids, in order. A loop can walk the list directly.
---@return any
function registry.ids() end

--- The ids, in order, of the entries where that key is not nil or false: `{ kind = rules.kind.ids_with "armed" }`
--- is a filter. A loop can walk the list directly.
---@param key string
---@return any
function registry.ids_with(key) end

--- The entries, in order. A loop can walk the list directly.
---@return any
function registry.entries() end

--- A field of every cell, side, corner, unit or player, or of the game. The type follows from `choices` or `default`,
--- and is otherwise a whole number.
---@class hm.FieldSpec
---@field type? "int"|"bool"|"enum"|"name"|"seat"|"hex"|"unit"|"pile"|"place" a name is short text; a hex, unit or place
---  may be nil; an hm.Pile belongs to the game or to a player
---@field default? integer|boolean|string
---@field min? integer
---@field max? integer
---@field choices? string[]|hm.Registry the values of an enum, of which the first is its default; or a pile's cards
---@field visible? "all"|"sight"|"owner"|"referee"|fun(game: hm.Game, viewer: hm.Seat, subject: integer): boolean? who
---  knows it: by default "sight" for cells, sides, corners and a unit's `at`, and otherwise "all". All know a
---  pile's size
---@field per_seat? boolean a cell field with a value for each seat: `game.cells.name[seat][hex]`
---@field names_units? boolean a unit field whose text is what orders call the unit; without one, they use its hex
---@field stacks_units? boolean a unit field in which the engine keeps how many units lie on top of each. One that comes
---  to a hex goes on top, where it is 0. Setting it moves the unit up or down its stack
---@field label? string for people
---@field help? string
---@field was? string its name in earlier versions of the rules, so that a reload keeps its values
---@field renamed? table<string, string> the same for its choices: `{ old = "new" }`

--- Something that the player chooses before a game: a whole number, true or false, or one of `choices`.
---@class hm.SettingSpec
---@field type? "int"|"bool"|"enum"
---@field default? integer|boolean|string|fun(game: hm.Game): any a function may read the other settings
---@field online? integer|boolean|string its value, whatever was chosen, in a game that is served from its start
---@field min? integer
---@field max? integer
---@field choices? string[]|hm.Registry the menu shows an entry's `name` and `summary`, if it has them
---@field label? string
---@field help? string
---@field was? string
---@field renamed? table<string, string>

--- A part of a turn. Functions get the active seat if the phase is in turn or a decision.
---@class hm.PhaseSpec
---@field mode "sealed"|"in_turn"|"auto"|"decision" sealed: all order in secret, then it resolves; in turn: each seat
---  has a go, and orders act at once; auto: nobody orders; decision: only entered by `game:ask`, for one order
---@field orders? integer in turn, a go ends after this many orders; sealed, no more than this may wait
---@field together? boolean a decision that can be asked of several seats at once
---@field subject? string[] a decision whose subject is a table: its keys
---@field when? fun(game: hm.Game, seat: hm.Seat): boolean? whether it is played this time
---@field skip_idle? boolean pass over a seat that has no possible order as the phase begins
---@field enter? fun(game: hm.Game, seat: hm.Seat) as it, or a go, begins
---@field seats? fun(game: hm.Game, seat: hm.Seat): any, any the seats that must act, and those that may
---@field check_end? fun(game: hm.Game, seat: hm.Seat): hm.Reason against the seat's ending it now
---@field resolve? fun(game: hm.Game, seat: hm.Seat) as it, or a go, ends: after each sealed order's `apply`
---@field deadline? integer|fun(game: hm.Game): number? the hours that seats have for it, by post or online
---@field timeout? fun(game: hm.Game, seat: hm.Seat) what happens to a seat that misses a deadline
---@field prompt? string|fun(game: hm.Game, seat: hm.Seat): string? tells the player what to do next
---@field label? string
---@field busy? string shown while its events are animated
---@field end_label? string on the button that ends it
---@field before? string the phase that it goes before, if not last
---@field after? string the phase that it goes after

--- Something that a player can order. Functions get the game, the seat, and then the arguments.
---@class hm.OrderSpec
---@field args? hm.Arg[]
---@field phase? string|string[] by default, every sealed or in-turn phase
---@field precheck? fun(game: hm.Game, seat: hm.Seat): hm.Reason against the order, whatever its arguments
---@field check? fun(game: hm.Game, seat: hm.Seat, ...: any): hm.Reason against the whole order
---@field apply? fun(game: hm.Game, seat: hm.Seat, ...: any) its effect: at once, or, if sealed, as the phase ends
---@field plan? fun(game: hm.Game, seat: hm.Seat, ...: any) sealed: its effect on the seat's own draft, which later
---  checks see
---@field key? integer sealed: it replaces a waiting order whose first so many arguments are the same
---@field cancels? string sealed: it erases a waiting order of that kind, and takes its key as arguments
---@field limit? integer sealed: how many of this kind may wait
---@field resigns? boolean bots never pick it by chance
---@field narrated? boolean not sealed: `apply` emits a sentence about it, so the window's log leaves out the order's
---  own words
---@field public public? boolean not sealed: every seat hears its words. Otherwise, in rules with any secret, only its
---  own side does
---@field confirm? boolean true: the window always waits for Confirm; false: it gives the order as soon as it is
---  complete. By default it waits only while more could be added
---@field click_priority? integer where a click could mean several orders, it means the one with the highest; 0 by
---  default. The others are still there as buttons
---@field preview? fun(game: hm.Game, seat: hm.Seat, ...: any): hm.Row|hm.Row[]|nil what it would do
---@field label? string
---@field help? string

--- "setup": a new game. "position": one that starts from a position instead. "turn_end" comes before the next
--- "turn_start". "after_order" follows each order's `apply`, unless that has ended the game, and its handlers also get
--- the seat and the order, as an hm.WaitingOrder.
---@alias hm.Moment "setup"|"position"|"turn_start"|"turn_end"|"game_end"|"after_order"

--- What `rules.on` adds.
---@class hm.HandlerSpec
---@field on hm.Moment
---@field run fun(game: hm.Game, seat: hm.Seat, order: hm.WaitingOrder) the last two only after an order
---@field before? string the handler that it runs before, if not last
---@field after? string the handler that it runs after

--- What `rules.registry` takes.
---@class hm.RegistrySpec
---@field check? fun(entry: table): hm.Reason against an entry, once every package has loaded: the rules are refused,
---  with the file and line that added or last changed it

---@class hm.FieldRegistry: hm.Registry
---@overload fun(id: string, spec?: hm.FieldSpec): fun(spec: hm.FieldSpec)

---@class hm.SettingRegistry: hm.Registry
---@overload fun(id: string, spec?: hm.SettingSpec): fun(spec: hm.SettingSpec)

---@class hm.PhaseRegistry: hm.Registry
---@overload fun(id: string, spec?: hm.PhaseSpec): fun(spec: hm.PhaseSpec)

---@class hm.OrderRegistry: hm.Registry
---@overload fun(id: string, spec?: hm.OrderSpec): fun(spec: hm.OrderSpec)

---@class hm.HandlerRegistry: hm.Registry
---@overload fun(id: string, spec?: hm.HandlerSpec): fun(spec: hm.HandlerSpec)

---@class hm.FormulaRegistry: hm.Registry
---@overload fun(id: string, formula: function)

--- The hooks, each of which but `stalemate`, `resign` and `guess` only reads the game:
---
--- - `sight(game, seat)`: the hexes that a seat sees; seat 0 is the public. Without it there is no fog.
--- - `sequence(game)`: this turn's steps, each a phase's name or `{ phase, seat }`, the same all through the turn.
---   Without it: every phase in order, and every seat in order within one that is in turn.
--- - `parse(game, seat, text)`: the full order for a player's shorthand, or nothing to leave it as it is. It gets what
---   was typed, and not the orders that clicks, bots and saved games give. If that is no order, it gets the line again
---   without its markup.
--- - `stalemate(game)`: ends the game, or changes it, when a go in turn opens and no seat in play has an order to give.
---   Where `skip_idle` passes over such goes, it runs once a whole turn has gone by without anybody having to act.
--- - `resign(game, seat)`: what becomes of a seat's land and units when it resigns, which it can do at any moment.
---   It is out already. Without the hook they stay where they are. Afterwards the last seat or team left wins, and
---   others' sealed orders that have become impossible are dropped. Its decisions are settled as after a time-out.
--- - `score(game, seat)`: for bots, how well the seat stands. It takes the place of what they have learnt about that.
---   Where there is none, a wrapper gets the lead in hexes and units.
--- - `suggest(game, seat, level, whim)`: for a bot of that level, a list of orders that are worth trying. Each is
---   text, or a quicker table of its name and then its arguments as `apply` gets them: `{ "move", unit, hex }`.
---   A list that closes with "end" is a whole go, which it does not change, and asks for again after any roll.
---   `whim` is a random whole number by which to vary the advice: a bot tries several, and keeps the best.
--- - `guess(game, seat)`: changes what the seat cannot see, in a world that its bot has imagined, to make that more
---   plausible. It may roll dice, which are the bot's own, and `game:sees(hex)` answers for the seat.
--- - `migrate(field, old)`: what a value becomes when a reload cannot carry it over; nothing refuses the reload.
---   `field` is such as "cell.terrain" or "unit.kind"; or "phase", for a phase that has gone. It gets no game.
---@class hm.HookRegistry: hm.Registry
---@overload fun(id: "stalemate", hook: fun(game: hm.Game))
---@overload fun(id: "resign"|"guess", hook: fun(game: hm.Game, seat: hm.Seat))
---@overload fun(id: "migrate", hook: fun(field: string, old: any): any)
---@overload fun(id: "sight"|"sequence"|"parse"|"score"|"suggest", hook: fun(game: hm.Game, seat: hm.Seat, ...): any)

--- `hm.rules`: everything that a game declares.
---@class hm.Rules
---@field setting hm.SettingRegistry read as `game.settings.name`
---@field cell_field hm.FieldRegistry `game.cells.name[hex]`; every game has `owner`
---@field side_field hm.FieldRegistry `game.sides.name[side]`
---@field corner_field hm.FieldRegistry `game.corners.name[corner]`
---@field unit_field hm.FieldRegistry `game.units.name[unit]`; units have `owner`, `at` and, given kinds, `kind`
---@field player_field hm.FieldRegistry `game.players.name[seat]`; every game has `out`, and `team` makes allies
---@field game_field hm.FieldRegistry `game.vars.name`
---@field kind hm.Registry kinds of unit: any facts, of which those named like a unit field are its default
---@field phase hm.PhaseRegistry
---@field order hm.OrderRegistry
---@field handler hm.HandlerRegistry
---@field formula hm.FormulaRegistry functions that mods can replace or wrap, called as `hm.formulas.name(...)`
---@field hook hm.HookRegistry
---@field look hm.LookRegistry
---@field chart hm.ChartRegistry
local rules = {}

--- How many can play: two unless this says otherwise.
---@param counts { min?: integer, max?: integer, default?: integer }
function rules.players(counts) end

--- `effort` is how much bots search, in per cent of the usual: one number, or one for each level that is to differ.
--- Lower it where a go is long and `suggest` plans it well.
--- `win` is the `score` of a won game, and minus that of a lost one. Without it, bots stake all on any chance to win.
---@param bots { effort?: integer }|{ effort?: integer|table<"easy"|"bot"|"hard", integer>, win?: integer }
function rules.bots(bots) end

--- What `rules.fog` takes.
---@class hm.Fog
---@field remembers? boolean out of sight, a seat's view has the ground as it last saw it, and the units that it
---  saw there are drawn. `game.cells.last_seen[seat][hex]` is that turn, or 0
---@field shroud? boolean with `remembers`, whether hexes that have never been seen are drawn blank: true by default
---@field spectators? string[] with `remembers`, fields of hexes, sides or corners that the public view has everywhere

--- What becomes of hexes that the `sight` hook no longer gives.
---@param fog hm.Fog
function rules.fog(fog) end

--- How the game as a whole looks.
---@param style hm.Style
function rules.style(style) end

--- Gives a setting a new default. The player's own choice still wins.
---@param name string
---@param default integer|boolean|string
function rules.set(name, default) end

--- Runs a function at a moment of every game, after those added before it. With an id, mods can alter it.
---@param moment hm.Moment
---@param id string|fun(game: hm.Game, seat: hm.Seat, order: hm.WaitingOrder)
---@param run? fun(game: hm.Game, seat: hm.Seat, order: hm.WaitingOrder)
function rules.on(moment, id, run) end

--- Runs a function once every package has loaded, when the registries are final: the moment to fill tables that index
--- them. Filling one during play counts as hidden state.
---@param run fun()
function rules.when_loaded(run) end

--- Makes a registry of the game's own facts, such as storms, which mods find in `hm.registries`.
---@param name string
---@param spec? hm.RegistrySpec
---@return hm.Registry
function rules.registry(name, spec) end
