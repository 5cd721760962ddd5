-- Playfield's script API, for luau-lsp and other checkers. Generated: changes made here are lost.

--- A node of any kind. A name that is not listed here, which its kind or one of its scripts may
--- have, has the type `any`. Cast it to its kind, as in `node :: Sprite`, to have those checked.
declare extern type Node with
	--- Its place in pixels, with y down. Default: `0`.
	x: number
	--- Its place in pixels, with y down. Default: `0`.
	y: number
	--- Its place in pixels, with y down. Default: `0, 0`.
	position: vector
	--- Degrees clockwise. Default: `0`.
	rotation: number
	--- 1 is its own size; a negative number mirrors it. Default: `1`.
	scaleX: number
	--- 1 is its own size; a negative number mirrors it. Default: `1`.
	scaleY: number
	--- 1 is its own size; a negative number mirrors it. Default: `1, 1`.
	scale: vector
	--- What paths call it; by default its kind.
	name: string
	--- Layer 0 is drawn first and 7 last. Children do not inherit it. Range: 0 to 7. Default: `0`.
	layer: number
	--- A hidden node hides everything under it, and still updates. Default: `true`.
	visible: boolean
	--- Whether it updates while its scene is paused. Default: `Inherit`.
	processMode: ProcessMode
	--- How it is drawn over what lies beneath. Children do not inherit it. Default: `Blend`.
	blendMode: BlendMode
	--- Higher numbers are drawn later within the layer. Children do not inherit it. Default: `0`.
	zIndex: number
	--- Its children are drawn from the top of the world down. Default: `false`.
	ySort: boolean
	--- The groups that it is in.
	groups: { string }
	--- Multiplies its colours and those of everything under it. Default: `#ffffff`.
	tint: string
	--- 0 is clear and 1 is solid. It fades everything under it too. Range: 0 to 1. Default: `1`.
	opacity: number
	--- `builtin:NAME`, or a `.frag` or `.wgsl` file. It shades the images and text of the node and of those under it.
	shader: string
	--- Its place in the world.
	worldPosition: vector
	--- The name of its kind. Read-only.
	kind: string
	--- Its path from the top of its scene. Read-only.
	path: string
	--- The node above it. Above a top-level node is the scene's root. Read-only.
	parent: Node
	--- The component that it is the root of an instance of, or nil. Read-only.
	component: string?
	--- It has been removed, and is gone at the next step. Read-only.
	leaving: boolean
	--- The node at a path from this one, or nil. `..` goes up, and a leading `/` starts at the top.
	function find(self, path: string): FoundNode
	--- The nodes directly under it, in order.
	function children(self): { Node }
	--- Removes it and everything under it, at the next step.
	function remove(self): ()
	--- Moves it under another node, or to the top for nil, at the next step. It keeps its place in the world.
	function reparent(self, parent: Node?): ()
	--- Whether it is of a kind, a custom kind, or a family: `PhysicsBody`, `Control`, `SoundPlayer` or `Node`.
	function isA(self, kind: string): boolean
	--- Whether it is in a group.
	function isInGroup(self, group: string): boolean
	--- Puts it in a group.
	function addToGroup(self, group: string): ()
	--- Takes it out of a group.
	function removeFromGroup(self, group: string): ()
	--- A point of its own space, in the world.
	function toWorld(self, point: vector): vector
	--- A point of the world, in its own space.
	function toLocal(self, point: vector): vector
	--- Moves it without being drawn along the way between two steps.
	function teleport(self, x: number, y: number): ()
	--- A parameter of its shader.
	function shaderParam(self, name: string): any
	--- Sets a parameter of its shader to a number, a vector, a colour or a list of numbers.
	function setShaderParam(self, name: string, value: number | vector | string | { number }): ()
	--- False once it is gone. Any other use of it is then an error.
	function isAlive(self): boolean
	--- The `self` of one of its scripts, or nil; without a name, the first script's.
	function script(self, name: string?): any
	--- Adds a script, which starts at the next step, and gives its `self`.
	function addScript(self, name: string, props: { [string]: any }?): any
	[string]: any
end

--- A Node that was looked for, and is nil if it is not there. It can be tested, and need not be.
export type FoundNode = Node & unknown

--- A timer or a listener.
export type Task = {
	--- Stops it.
	cancel: () -> (),
}

--- What a script's `self` has, on a node of any kind.
export type Script = ScriptOn<Node>

--- What a script's `self` has, on a node of one kind: `ScriptOn<Sprite>`.
export type ScriptOn<Kind> = {
	--- The node that the script is on; nil for a global.
	node: Kind,
	--- Sends an event of the script's own, which files call `script.NAME`.
	emit: (self: any, event: string, data: any) -> (),
	--- Calls a function after some seconds of game time.
	after: (self: any, seconds: number, callback: () -> ()) -> Task,
	--- Calls a function again and again, at most once a step.
	every: (self: any, seconds: number, callback: () -> ()) -> Task,
	--- Runs a function now as a coroutine, in which it may wait.
	start: (self: any, body: (...any) -> (), ...any) -> (),
	--- Calls a function at each such event of a node, a script's `self`, `input` or `players`.
	listen: (self: any, source: any, event: string, callback: (source: Node?, data: any) -> ()) -> Task,
}

--- Resumes after some seconds of game time; with none, at the next step. It works in `ready`, handlers, timers and `self:start`.
declare function wait(seconds: number?): ()

--- Resumes at an event of a node, a script's `self`, `input` or `players`, and gives its data.
declare function waitFor(source: any, event: string): any

--- The `self` of each of the project's `<global>` scripts, by name.
declare globals: { [string]: any }

--- The scene that is playing.
declare scene: {
	--- Its name in the project. Read-only.
	name: string,
	--- The nameless node that its top-level nodes are under. Read-only.
	root: Node,
	--- The Camera that it is seen through. Read-only.
	camera: Camera?,
	--- The `data` that it was switched to or pushed with. Read-only.
	data: any,
	--- Pausable nodes stand still. A change takes hold at the next update of the nodes.
	paused: boolean,
	--- The colour behind it; nil for the project's.
	background: string?,
	--- The layers that the camera leaves alone, counted from 1: 8 means the nodes with layer 7.
	screenLayers: { number },
	--- The world layers are dark, but for its lights.
	lighting: boolean,
	--- The colour of the light that is everywhere, with `lighting`.
	ambient: string,
	--- Static bodies and tile walls cast shadows.
	bodyShadows: boolean,
	--- Adds an instance of a component file under `parent`, or at the top for nil, and gives its root; nil if the file cannot be used.
	spawn: (component: string, parent: Node?, x: number?, y: number?) -> FoundNode,
	--- Adds one node under `parent`, or at the top for nil. It joins at the next step.
	create: (kind: string, parent: Node?, properties: { [string]: any }?) -> Node,
	--- The first node of that name anywhere, or the one at a path from the top; else nil.
	find: (name: string) -> FoundNode,
	--- The nodes of a group, in tree order.
	group: (name: string) -> { Node },
	--- The roots of a component's instances, in tree order.
	instances: (component: string) -> { Node },
	--- `root:remove()`, refusing anything but an instance's root.
	removeInstance: (root: Node) -> (),
	--- A point of the world, in the game's pixels.
	toScreen: (point: vector) -> vector,
	--- A point in the game's pixels, in the world.
	toWorld: (point: vector) -> vector,
}

--- How a switch of scene goes. What is left out is as the project has it.
export type SwitchOptions = {
	--- How the screen is covered.
	transition: TransitionKind?,
	--- Real seconds to cover the screen and uncover it.
	time: number?,
	--- The colour that covers it.
	color: string?,
	--- The scene to show while files load, or false for none.
	loading: (string | boolean)?,
	--- What the new scene has as `scene.data`.
	data: any,
}

--- The game as a whole: its window, time, scenes, language and saves.
declare game: {
	--- The project's name. Read-only.
	name: string,
	--- The game's width in pixels. Read-only.
	width: number,
	--- The game's height in pixels. Read-only.
	height: number,
	--- How many steps have been taken. Read-only.
	step: number,
	--- Seconds of game time so far. Read-only.
	time: number,
	--- The window fills the display.
	fullscreen: boolean,
	--- Frames wait for the display's refresh.
	vsync: boolean,
	--- Every node's gizmo is drawn over the scene.
	gizmos: boolean,
	--- The language that texts are shown in.
	locale: string,
	--- The languages that the project's tables have.
	locales: () -> { string },
	--- A key's text in the present language, with `values` in its placeholders.
	translate: (key: string, values: { [any]: any }?) -> string,
	--- How many seconds of game time pass in a real one, from 0 to 10.
	timeScale: number,
	--- Stops game time for some real seconds.
	hitStop: (seconds: number) -> (),
	--- The names of the project's scenes.
	scenes: () -> { string },
	--- The scene that a switch is on its way to. Read-only.
	nextScene: string?,
	--- How much of the next scene's files has been loaded, from 0 to 1. Read-only.
	loadingProgress: number,
	--- Closes every scene and builds this one afresh. False if the project has no such scene.
	switchScene: (name: string, options: SwitchOptions?) -> boolean,
	--- Opens a scene over the current one, which is drawn and stops updating. False if the project has no such scene.
	pushScene: (name: string, options: { data: any }?) -> boolean,
	--- Closes the scene that was pushed last.
	popScene: () -> (),
	--- Saves the globals' saved fields, or only those of the globals named. False if it cannot.
	save: (slot: (string | number)?, globals: { string }?) -> boolean,
	--- Gives the globals the fields that a slot holds. False if it cannot.
	load: (slot: (string | number)?) -> boolean,
	--- Loads what a slot held before its last save. False if it cannot.
	loadPrevious: (slot: (string | number)?) -> boolean,
	--- What a slot holds, by global and field, without loading it.
	readSave: (slot: (string | number)?) -> { [string]: any }?,
	--- Whether a slot holds a save.
	hasSave: (slot: (string | number)?) -> boolean,
	--- Whether `loadPrevious` has anything to load.
	hasPreviousSave: (slot: (string | number)?) -> boolean,
	--- Empties a slot. False if it cannot.
	deleteSave: (slot: (string | number)?) -> boolean,
	--- The slots that hold a save.
	saves: () -> { string },
	--- Ends the game after this step.
	quit: () -> (),
}

--- A finger on the screen.
export type Touch = {
	--- The same for as long as the finger is down.
	id: number,
	--- Where it is, in the game's pixels.
	position: vector,
	--- Where it came down.
	start: vector,
	--- It came down in this step.
	justPressed: boolean,
}

--- The project's actions, and the devices behind them. With a `player`, only that player's device counts.
--- It sends `onCaptured`, with a table of `action` and `binding`.
declare input: {
	--- Whether an action is held.
	pressed: (action: string, player: number?) -> boolean,
	--- Whether an action was pressed in this step.
	justPressed: (action: string, player: number?) -> boolean,
	--- Whether an action was let go in this step.
	justReleased: (action: string, player: number?) -> boolean,
	--- How hard an action is held, from 0 to 1.
	strength: (action: string, player: number?) -> number,
	--- One action's strength less another's, from -1 to 1.
	axis: (negative: string, positive: string, player: number?) -> number,
	--- A direction from four actions, no longer than 1.
	vector: (left: string, right: string, up: string, down: string, player: number?) -> vector,
	--- The fingers on the screen.
	touches: () -> { Touch },
	--- The sort of device that the player used last; the mouse counts as the keyboard. `onDeviceChanged` tells of a change. Read-only.
	device: "keyboard" | "gamepad" | "touch",
	--- How many gamepads are connected. Read-only.
	gamepads: number,
	--- Shakes gamepads. Each motor's strength is from 0 to 1.
	rumble: (strong: number, weak: number, seconds: number, player: number?) -> (),
	--- The names of the actions.
	actions: () -> { string },
	--- An action's bindings, as text.
	bindings: (action: string) -> { string },
	--- Replaces an action's bindings. False if the action or a binding is not known.
	setBindings: (action: string, bindings: { string }) -> boolean,
	--- Gives an action, or all for nil, the project's bindings again.
	resetBindings: (action: string?) -> (),
	--- What to show a player for a binding; empty for nil.
	bindingName: (binding: string?) -> string,
	--- The actions that use a binding.
	actionsBoundTo: (binding: string) -> { string },
	--- Binds the next control that is pressed to an action, then sends `onCaptured`. It replaces the binding at `index`, from 1, or else the first on the same sort of device.
	captureBinding: (action: string, index: number?) -> boolean,
	--- Stops waiting for a binding, and sends `onCaptured` without one.
	cancelCapture: () -> (),
	--- The action that is waiting for a binding. Read-only.
	capturing: string?,
	--- Keeps the bindings with the player's saves. False if it cannot.
	saveBindings: () -> boolean,
	--- Goes back to the bindings that were saved. False if there are none.
	loadBindings: () -> boolean,
	--- Whether a key is held.
	keyDown: (key: Key | string) -> boolean,
	--- Whether a key went down in this step.
	keyJustPressed: (key: Key | string) -> boolean,
	--- Whether a mouse button is held.
	mouseDown: (button: MouseButton | string) -> boolean,
	--- Whether a mouse button went down in this step.
	mouseJustPressed: (button: MouseButton | string) -> boolean,
	--- Where the pointer is, in the game's pixels, without the camera.
	mousePosition: () -> vector,
	--- What was typed in this step.
	text: () -> string,
}

--- The people who are playing, numbered from 0. It sends `onJoined`, `onLeft`, `onDisconnected` and
--- `onReconnected`, each with the player's number.
declare players: {
	--- How many there are. Read-only.
	count: number,
	--- How many there can be. Read-only.
	max: number,
	--- The join input on a free device adds a player.
	joining: boolean,
	--- Adds a player on the keyboard or a gamepad, and gives their number; nil if the game is full or the device is not free.
	add: (device: "keyboard" | number) -> number?,
	--- Takes a player out, and moves the later ones down a number. False if there is no such player.
	remove: (player: number) -> boolean,
	--- What a player plays with: the keyboard, or a gamepad's number.
	device: (player: number) -> ("keyboard" | number)?,
	--- A player's part of a split screen, in the game's pixels.
	area: (player: number) -> { corner: vector, size: vector }?,
}

--- Shapes for debugging, shown over the scene until the next step. Places are in the world, except in a
--- `draw` hook: there they are in the node's own space or, for a global, in the game's pixels.
declare draw: {
	--- A line, by default white and 1 wide.
	line: (from: vector, to: vector, color: string?, width: number?) -> (),
	--- A rectangle, from its top left corner.
	rect: (corner: vector, size: vector, color: string?, filled: boolean?) -> (),
	--- A circle.
	circle: (center: vector, radius: number, color: string?, filled: boolean?) -> (),
	--- Text, by default of size 16.
	text: (at: vector, text: string | number, color: string?, size: number?) -> (),
	--- What cannot be seen of a node and those under it, such as bones, shapes and paths; for nil, of the whole scene.
	gizmos: (node: Node?) -> (),
}

--- Colours, which are text: "#rrggbb" or "#rrggbbaa". Channels go from 0 to 255.
declare color: {
	--- A colour from its channels.
	rgb: (red: number, green: number, blue: number, alpha: number?) -> string,
	--- A colour's red, green, blue and alpha.
	channels: (color: string) -> (number, number, number, number),
	--- The colour part of the way, from 0 to 1, between two others.
	mix: (from: string, to: string, part: number) -> string,
}

--- Declares the entries of a script's `props` that a plain value cannot. Each gives the type that the prop has on `self`.
declare prop: {
	--- A number within limits.
	number: (default: number?, min: number?, max: number?) -> number,
	--- A whole number within limits.
	int: (default: number?, min: number?, max: number?) -> number,
	--- A colour.
	color: (default: string?) -> string,
	--- One of some names.
	enum: (names: { string }, default: string?) -> string,
	--- The node at a path from the script's own; nil if it is absent, or not of that kind or family.
	node: (path: string?, kind: string?) -> Node,
	--- A scene's name, which is checked.
	scene: (default: string?) -> string,
	--- An image's path, which is checked.
	image: (default: string?) -> string,
	--- The path of an `.anim.xml` or Aseprite file, which is checked.
	animation: (default: string?) -> string,
	--- A component's path, which is checked.
	component: (default: string?) -> string,
	--- A sound's path, which is checked.
	sound: (default: string?) -> string,
	--- Any file's path, which is checked.
	file: (default: string?) -> string,
	--- The values of a `.data.json` file, or nil.
	data: (default: string?) -> any,
}

--- The project's files.
declare assets: {
	--- The values of a `.data.json` file, as a table that every script shares.
	data: (path: string) -> any,
}

--- Changes to properties over time. Its parts play one after another, and most methods give the tween back.
declare extern type Tween with
	--- Takes properties to these values.
	function to(self, values: { [string]: any }, seconds: number, ease: Ease?): Tween
	--- Changes properties by these amounts.
	function by(self, offsets: { [string]: any }, seconds: number, ease: Ease?): Tween
	--- Takes properties from these values to those that they have.
	function from(self, values: { [string]: any }, seconds: number, ease: Ease?): Tween
	--- Lets time pass.
	function delay(self, seconds: number): Tween
	--- Calls a function when the tween gets here.
	function call(self, callback: () -> ()): Tween
	--- Starts the next part with the last one, or `offset` seconds after its start.
	function also(self, offset: number?): Tween
	--- Has the parts that follow change another node or script.
	function on(self, target: any): Tween
	--- Plays it that many times; for nil, for ever.
	function loop(self, times: number?): Tween
	--- Plays it forwards and then backwards, that many times; for nil, for ever.
	function yoyo(self, times: number?): Tween
	--- Sets how fast it plays; 1 is as written.
	function speed(self, speed: number): Tween
	--- Has it ignore the time scale and hit-stops: for menus and flashes.
	function realTime(self): Tween
	--- Calls a function when it ends, with whether it played to the end.
	function onEnd(self, callback: (finished: boolean) -> ()): Tween
	--- Ends it where it is.
	function cancel(self): Tween
	--- False once it has ended.
	function isRunning(self): boolean
	--- Resumes when it ends, and gives whether it played to the end.
	function wait(self): boolean
end

--- Starts an empty tween of a node, or of a script's `self`.
declare function tween(target: any): Tween

--- A curve's value, part of the way from 0 to 1.
declare function ease(curve: Ease, part: number): number

--- Collision layers: "all", "1 3", 2 or { 1, 3 }. A property gives them as text.
export type Layers = string | number | { number }

--- Where a ray or a moving shape meets a body.
export type Hit = {
	--- The body.
	body: Node,
	--- Its CollisionShape; nil for tiles.
	shape: Node?,
	--- Where they meet, in the world.
	point: vector,
	--- The direction that the body's surface faces there.
	normal: vector,
	--- How far along the way it is, from 0 to 1.
	fraction: number,
}

--- A meeting of two bodies, as one of them sees it.
export type Collision = {
	--- The body that sends the event.
	body: Node,
	--- The body or Area that it met.
	other: Node,
	--- Its own CollisionShape; nil for tiles and removals.
	shape: Node?,
	--- The other's CollisionShape; nil for tiles and removals.
	otherShape: Node?,
	--- Where they met, in the world. It is zero for exits and Areas.
	point: vector,
	--- The direction from `body` to `other`. It is zero for exits and Areas.
	normal: vector,
}

--- What a level's file says about an entity or object.
export type LevelEntity = {
	--- What references call it.
	id: string,
	--- Its LDtk identifier or Tiled class.
	class: string,
	--- Its own name, which only Tiled gives.
	name: string,
	--- Its place in its layer.
	position: vector,
	--- The corner of its box, from its place.
	topLeft: vector,
	--- The size of its box.
	size: vector,
	--- Its form.
	shape: "Rectangle" | "Ellipse" | "Capsule" | "Point" | "Polygon" | "Path",
	--- The corners of its shape. A curve becomes short straight sides.
	points: { vector },
	--- Its tags.
	tags: { string },
	--- Its custom fields.
	fields: { [string]: any },
}

--- The user data of an Aseprite file, or of a part of one.
export type AsepriteNotes = {
	--- The text that was typed in Aseprite.
	text: string,
	--- The colour that it was given, if any.
	color: string?,
	--- Its typed properties, and those of a text such as `damage=2; heavy`.
	properties: { [string]: any },
}

--- A slice as it is from one frame on.
export type AsepriteSliceKey = {
	--- That frame, counted from 0.
	frame: number,
	--- Its place on the canvas. An empty one hides it.
	rect: { corner: vector, size: vector },
	--- The middle of its nine patches, from its own corner.
	center: { corner: vector, size: vector }?,
	--- From its own corner.
	pivot: vector?,
}

--- What an Aseprite file holds besides its pixels.
export type AsepriteFile = {
	--- The canvas's width and height.
	size: vector,
	--- In order: frame 0 is the first item. A cel names its layer by its path.
	frames: { { seconds: number, events: { string }, cels: { AsepriteNotes & { layer: string, position: vector } } } },
	--- Bottom first. A path is like `Group/Layer`.
	layers: { AsepriteNotes & { name: string, path: string, shown: boolean, opacity: number } },
	--- By name, with their first and last frames, counted from 0; the frames as they are played; and how often, or 0 for ever.
	tags: { [string]: AsepriteNotes & { from: number, to: number, order: { number }, repeats: number } },
	--- By name, each with its place on the canvas in frame 0, unless it is hidden there.
	slices: { [string]: AsepriteNotes & { rect: { corner: vector, size: vector }?, keys: { AsepriteSliceKey } } },
	--- The text on the file itself.
	text: string,
	--- The colour on the file itself, if any.
	color: string?,
	--- The properties on the file itself.
	properties: { [string]: any },
}

--- What a level's file says about a tile.
export type LevelTile = {
	--- Its tileset's name.
	tileset: string,
	--- Its number in the tileset.
	id: number,
	--- Its Tiled class.
	class: string,
	--- Its tags.
	tags: { string },
	--- Its custom fields.
	fields: { [string]: any },
}

--- A living particle.
export type Particle = {
	--- Where it is: in the world or, with `localSpace`, in its emitter's space.
	position: vector,
	--- Pixels a second.
	velocity: vector,
	--- Degrees clockwise.
	rotation: number,
	--- Its size, with its scale applied.
	size: vector,
	--- Its colour now.
	color: string,
	--- The part of its life that has passed, from 0 to 1.
	age: number,
}

--- How a sound plays.
export type SoundSettings = {
	--- The bus that it plays on.
	bus: string?,
	--- Its gain; 1 leaves it as it is.
	volume: number?,
	--- Its speed and pitch; 2 is an octave up.
	pitch: number?,
	--- Its balance, from -1 for left to 1 for right.
	pan: number?,
	--- Where it is in the world. It is then quieter the further away that is.
	position: vector?,
	--- With a `position`, how far away it falls silent.
	maxDistance: number?,
	--- With a `position`, how steeply it fades with distance.
	attenuation: number?,
}

--- One playing of a sound or a piece of music.
export type Playing = {
	--- Its file.
	sound: string,
	--- The bus that it goes through.
	bus: string,
	--- Its gain at this moment, with its fade, and before its bus's.
	volume: number,
	--- Its speed and pitch.
	pitch: number,
	--- How far into its file it is, in seconds.
	playhead: number,
}

--- How the game's music plays.
export type MusicSettings = {
	--- The bus that it plays on.
	bus: string?,
	--- Its gain; 1 leaves it as it is.
	volume: number?,
	--- Its speed and pitch; 2 is an octave up.
	pitch: number?,
	--- Its balance, from -1 for left to 1 for right.
	pan: number?,
	--- It starts again at its end, unless this is false.
	loop: boolean?,
	--- Seconds to fade in.
	fadeIn: number?,
	--- Seconds to fade out, when it stops or other music starts.
	fadeOut: number?,
	--- Files that play in step with it, for `audio.fadeMusicLayer`.
	layers: { { name: string?, sound: string, volume: number? } }?,
}

--- One of the project's achievements.
export type Achievement = {
	--- What scripts call it.
	name: string,
	--- What players see it called, in the present language.
	title: string,
	--- How it is earned, in the present language.
	description: string,
	--- A list should not give it away before it is earned.
	hidden: boolean,
	--- It has been earned.
	unlocked: boolean,
}

--- What a conversation's variable holds.
export type DialogueValue = number | string | boolean

--- All that conversations remember.
export type DialogueState = {
	--- The variables, by name.
	variables: { [string]: DialogueValue },
	--- How often each node has been visited.
	visits: { [string]: number },
	--- Which once-only lines have been used, in a form of the engine's own.
	seen: string,
}

--- How a test's game starts.
export type TestOptions = {
	--- The name of the scene to start in, or the path of a scene or component file.
	scene: string?,
	--- Seeds all randomness; by default, 0.
	seed: number?,
	--- The language to start in.
	locale: string?,
	--- The path of a recording to play. Its hashes are checked.
	recording: string?,
	--- Called before the first step, when the globals are ready and the scene's scripts are not.
	setup: (() -> ())?,
	--- How many seconds it may play for, beyond its recording; by default, 60.
	timeout: number?,
	--- Why it is not to be run.
	skip: string?,
}

--- Only in files under tests/. Declares a test, which plays a game of its own from after the first step. Each further function is a new run with the same saves.
declare function test(name: string, optionsOrBody: TestOptions | () -> (), ...: () -> ()): ()

--- What to compare of the game's picture, and how closely.
export type ScreenshotOptions = {
	--- The top left of the part to take, in the game's pixels.
	corner: vector?,
	--- That part's size.
	size: vector?,
	--- How far a channel may be off, out of 255; by default, 0.
	tolerance: number?,
	--- How many pixels may be further off; by default, 0.
	strays: number?,
}

--- Only in files under tests/. Plays the test's game, which stands still until the test waits.
declare play: {
	--- Takes some steps; by default, one.
	steps: (count: number?) -> (),
	--- Takes steps until a function gives something true, and gives that. It fails after `seconds`.
	waitUntil: (condition: () -> any, seconds: number?) -> any,
	--- Takes the steps that are left of the test's recording.
	finishRecording: () -> (),
	--- Presses an action, or a binding such as "key Space", "mouse Left", "gamepad South" or "axis LeftX -1".
	press: (control: string) -> (),
	--- Releases an action or a binding.
	release: (control: string) -> (),
	--- Presses an action or a binding for a step, and takes the step that sees its release.
	tap: (control: string) -> (),
	--- Presses an action or a binding for some seconds, and takes the step that sees its release.
	hold: (control: string, seconds: number) -> (),
	--- Moves the pointer to a point in the game's pixels, or to where a node is drawn.
	mouse: (place: vector | Node) -> (),
	--- Moves the pointer, and taps a button; by default, the left one.
	click: (place: vector | Node, button: (MouseButton | string)?) -> (),
	--- Types text, without pressing keys.
	type: (text: string) -> (),
	--- Moves a stick or a trigger; by default, of gamepad 0.
	axis: (axis: string, value: number, gamepad: number?) -> (),
	--- Plugs a gamepad in. Using one does that too.
	connect: (gamepad: number) -> (),
	--- Unplugs a gamepad.
	disconnect: (gamepad: number) -> (),
	--- Puts down or moves a finger; by default, finger 0.
	touch: (place: vector | Node, finger: number?) -> (),
	--- Lifts a finger; by default, finger 0.
	lift: (finger: number?) -> (),
	--- The node that `scene.find` would give. It fails if there is none.
	find: (name: string) -> Node,
	--- A list that gains an entry each time an event is heard from now on.
	watch: (source: any, event: string) -> { { data: any, step: number } },
	--- The colour that is drawn at a point in the game's pixels, or at a node.
	pixel: (place: vector | Node) -> string,
	--- Whether the game has asked to end.
	hasQuit: () -> boolean,
	--- Compares the game's picture with tests/screenshots/NAME.png, which `--update` writes.
	screenshot: (name: string, options: ScreenshotOptions?) -> (),
}

--- The checks of a value. One that does not hold fails the test.
export type Expectation = {
	--- It is the same value, or a table with the same content.
	toBe: (expected: any) -> (),
	--- It is no further off than `within`; by default, 0.001.
	toBeNear: (expected: number | vector, within: number?) -> (),
	--- It is more than the bound.
	toBeAbove: (bound: number) -> (),
	--- It is less than the bound.
	toBeBelow: (bound: number) -> (),
	--- It is in the range, ends included.
	toBeBetween: (low: number, high: number) -> (),
	--- It is a text with this part, or a list with this item.
	toContain: (part: any) -> (),
	--- It is a function that raises an error, with these words if any are given.
	toFail: (words: string?) -> (),
	--- The opposite of each check.
	never: Expectation,
}

--- Only in files under tests/. Starts a check, as in `expect(fox.hearts).toBe(3)`. `what` names the value in a failure.
declare function expect(found: any, what: string?): Expectation

--- The data of each event that Node sends.
export type NodeEvents = {
	--- It has joined its scene.
	onEnter: nil,
	--- It is leaving its scene.
	onExit: nil,
}

--- What Aseprite files hold besides their pixels.
declare aseprite: {
	--- A new table of a file's frames, tags, layers, slices and notes; nil if the file cannot be used.
	read: (path: string) -> AsepriteFile?,
}

--- Sounds and music without a node, and the mix buses.
declare audio: {
	--- Plays a sound once, without a node.
	play: (sound: string, settings: SoundSettings?) -> (),
	--- All that is playing, with or without a node, oldest first; or each playing of one file.
	playing: (sound: string?) -> { Playing },
	--- Plays the game's own music, which outlasts scenes. The same file goes on where it is.
	playMusic: (sound: string, settings: MusicSettings?) -> (),
	--- Stops the game's music, fading out for that long, or else for its `fadeOut`.
	stopMusic: (seconds: number?) -> (),
	--- Holds the game's music where it is.
	pauseMusic: () -> (),
	--- Has the game's music go on.
	resumeMusic: () -> (),
	--- Moves the playhead of the game's music.
	seekMusic: (seconds: number) -> (),
	--- How far into its file the game's music is, in seconds.
	musicPlayhead: () -> number,
	--- The file of the game's music while it is playing or paused; else nil.
	music: () -> string?,
	--- Takes the game's music, layers and all, to a share of its volume over that long, or else at once.
	fadeMusic: (volume: number, seconds: number?) -> (),
	--- The volume of a layer of the game's music at this moment; nil if it has no such layer.
	musicLayerVolume: (name: string) -> number?,
	--- Takes a layer of the game's music to a volume over that long, or else at once.
	fadeMusicLayer: (name: string, volume: number, seconds: number?) -> (),
	--- The names of the buses, Master first.
	buses: () -> { string },
	--- A bus's volume.
	busVolume: (bus: string) -> number,
	--- Sets a bus's volume.
	setBusVolume: (bus: string, volume: number) -> (),
	--- A bus's balance.
	busPan: (bus: string) -> number,
	--- Sets a bus's balance.
	setBusPan: (bus: string, pan: number) -> (),
	--- Whether a bus is muted.
	busMuted: (bus: string) -> boolean,
	--- Mutes a bus, or unmutes it.
	setBusMuted: (bus: string, muted: boolean) -> (),
	--- The settings of a bus's effect, which is named by its kind or by its place from 1.
	effect: (bus: string, effect: string | number) -> { [string]: any },
	--- Changes some settings of a bus's effect.
	setEffect: (bus: string, effect: string | number, settings: { [string]: any }) -> (),
}

--- What conversations remember: their variables and visits.
declare dialogue: {
	--- A variable's value; nil if it is neither set nor declared.
	variable: (name: string) -> any,
	--- Sets a variable to a number, text or a boolean. Nil forgets it.
	setVariable: (name: string, value: DialogueValue?) -> (),
	--- How often the nodes of a name have been visited.
	visits: (node: string) -> number,
	--- Changes how often the nodes of a name have been visited.
	setVisits: (node: string, count: number) -> (),
	--- All that conversations remember, as a table for a save.
	state: () -> DialogueState,
	--- Goes back to what state gave; for nil, to the start of the game.
	restore: (state: DialogueState?) -> (),
}

--- Gravity, and questions about the current scene's bodies.
declare physics: {
	--- The current scene's gravity, in pixels a second, every second.
	gravity: vector,
	--- Shapes, rays and joints are drawn over the scene.
	debug: boolean,
	--- The bodies and Areas that hold a point.
	queryPoint: (point: vector, mask: Layers?) -> { Node },
	--- The bodies and Areas that overlap a rectangle.
	queryRect: (corner: vector, size: vector, mask: Layers?) -> { Node },
	--- The bodies and Areas that overlap a circle.
	queryCircle: (center: vector, radius: number, mask: Layers?) -> { Node },
	--- The bodies and Areas that a CollisionShape overlaps, other than its own.
	queryShape: (shape: Node?, mask: Layers?) -> { Node },
	--- The first body on the line between two points, or nil.
	castRay: (from: vector, to: vector, mask: Layers?, exclude: Node?) -> Hit?,
	--- The first body that a CollisionShape would meet by making a motion, or nil.
	castShape: (shape: Node?, motion: vector, mask: Layers?) -> Hit?,
}

--- Achievements and stats, on Steam or else with the player's saves.
declare steam: {
	--- Whether a Steam client is in use. Read-only.
	connected: boolean,
	--- Gives an achievement. True if it is new.
	unlock: (achievement: string) -> boolean,
	--- Takes an achievement back. True if it had been earned.
	lock: (achievement: string) -> boolean,
	--- Whether an achievement has been earned.
	isUnlocked: (achievement: string) -> boolean,
	--- The project's achievements, and whether each is earned.
	achievements: () -> { Achievement },
	--- A stat's value; 0 for one that was never set.
	stat: (name: string) -> number,
	--- Changes a stat.
	setStat: (name: string, value: number) -> (),
	--- Adds to a stat, 1 unless it says otherwise, and gives its new value.
	addStat: (name: string, amount: number?) -> number,
}

--- The controls of the current scene.
declare ui: {
	--- The control that has the focus, or nil.
	focused: () -> Node?,
	--- The control, Menu or DialogueBox that would take a click, or nil.
	underPointer: () -> Node?,
	--- Whether this step's keys went to a TextField.
	isTyping: () -> boolean,
}

--- Plays animations from a sprite sheet, an `.anim.xml` file or an Aseprite file's tags.
declare extern type AnimatedSprite extends Node with
	--- An `.anim.xml` or Aseprite file, whose animations it plays instead of its own.
	animations: string
	--- The animation to start with; else the file's choice, else the first.
	autoplay: string
	--- The Aseprite layers or groups to draw, separated by commas; empty for those that are visible.
	layers: string
	--- The Aseprite slice whose pivot goes on its place, frame by frame.
	pivotSlice: string
	--- The sheet of the animations that name none of their own.
	texture: string
	--- Cells across the sheet. Range: 1 or more. Default: `1`.
	columns: number
	--- Cells down the sheet. Range: 1 or more. Default: `1`.
	rows: number
	--- Pixels around the cells. Range: 0 or more. Default: `0`.
	margin: number
	--- Pixels between the cells. Range: 0 or more. Default: `0`.
	spacing: number
	--- With no animations listed, it plays every cell at this many a second. Default: `8`.
	fps: number
	--- With no animations listed, it starts again when it ends. Default: `true`.
	loop: boolean
	--- With no animations listed, the order of the cells. Default: `Forward`.
	playMode: PlayMode
	--- The current animation. Setting it plays that one.
	animation: string
	--- The frame that shows, from 0.
	frame: number
	--- How fast it plays: 1 as drawn, 0 held, 100 at most.
	speed: number
	--- False once it has ended or was stopped. Read-only.
	playing: boolean
	--- How many frames the current animation has. Read-only.
	frameCount: number
	--- The size of a frame, before scaling. Read-only.
	size: vector
	--- Starts an animation, or the current one for nil, unless it is already playing.
	function play(self, name: string?): ()
	--- Starts the current animation again from its beginning.
	function restart(self): ()
	--- Stays on the frame that shows.
	function stop(self): ()
	--- The names of its animations, in order.
	function animationNames(self): { string }
	--- Where an Aseprite slice is, in the sprite's own space; nil if it is hidden in the frame that shows.
	function sliceRect(self, name: string): { corner: vector, size: vector }?
	--- The point of its picture that is on its place, from the picture's top left.
	function pivotPoint(self): vector
end

--- The data of each event that AnimatedSprite sends.
export type AnimatedSpriteEvents = {
	--- An animation started. Carries its number, from 0.
	onAnimationStarted: number,
	--- Another animation is about to start. Carries its number.
	onAnimationChanged: number,
	--- The animation began another round. Carries its number.
	onAnimationLooped: number,
	--- The last frame has had its time. Carries the animation's number.
	onAnimationEnded: number,
	--- Code stopped the animation. Carries its number.
	onAnimationStopped: number,
	--- A frame shows. Carries the frame, from 0.
	onFrameChanged: number,
	--- A frame that has an event shows. Carries the event's name.
	onFrameEvent: string,
}

--- Changes other nodes' properties over time, from keyframes.
declare extern type Animator extends Node with
	--- The clip to start with; empty for none.
	autoplay: string
	--- How fast it plays: 1 as written, and 0 or less held. Default: `1`.
	speed: number
	--- The clip that was played last. Setting it plays that one, from the Animator's next update.
	clip: string
	--- Seconds into the clip. Setting it goes there, at the Animator's next update.
	time: number
	--- The clip's length in seconds. Read-only.
	length: number
	--- False once the clip has ended, or was stopped or paused. Read-only.
	playing: boolean
	--- Starts a clip, or the current one for nil. One that is playing or paused goes on, unless restart is true.
	function play(self, clip: string?, restart: boolean?): ()
	--- Holds the clip where it is, until it is played again.
	function pause(self): ()
	--- Ends the clip. With reset, the properties take their values at time 0.
	function stop(self, reset: boolean?): ()
	--- Goes to a time of the clip, and sends none of the events on the way.
	function seek(self, seconds: number): ()
	--- Adds or replaces a clip, given as a table of its attributes with lists of tracks and keys.
	function addClip(self, clip: { [string]: any }): ()
	--- The names of its clips, in order.
	function clipNames(self): { string }
end

--- The data of each event that Animator sends.
export type AnimatorEvents = {
	--- A key of an event track was reached. Carries its value.
	onEvent: string,
	--- A clip that does not loop has reached its end. Carries its name.
	onFinished: string,
}

--- A region that blocks nothing, and reports the bodies that enter and leave it.
declare extern type Area extends Node with
	--- The layers that it is on. Default: `1`.
	collisionLayer: Layers
	--- The layers that it meets. Two bodies meet only if each one's mask has a layer of the other. Default: `all`.
	collisionMask: Layers
	--- How much its surface grips: 0 is ice. Range: 0 to 1000. Default: `0.6`.
	friction: number
	--- How much it bounces, from 0 to 1. Range: 0 to 1. Default: `0`.
	restitution: number
	--- Kilograms for each square metre. Range: 0 to 1000000. Default: `1`.
	density: number
	--- A `.material.xml` file, which replaces its friction, restitution and density.
	material: string
	--- The bodies that it touches, the Areas that it is in and, for an Area, the bodies in it.
	function touching(self): { Node }
end

--- The data of each event that Area sends.
export type AreaEvents = {
	--- It has met another body or, for an Area, one has entered it. Carries the collision.
	onCollisionEnter: Collision,
	--- It has parted from another body or, for an Area, one has left it. Carries the collision.
	onCollisionExit: Collision,
	--- It has entered an Area. Carries the collision.
	onAreaEnter: Collision,
	--- It has left an Area. Carries the collision.
	onAreaExit: Collision,
}

--- Plays a sound. If it is playing already, it starts again.
declare extern type AudioPlayer extends Node with
	--- A WAV, Ogg Vorbis, MP3 or FLAC file. A change is heard when it next plays.
	sound: string
	--- The bus that it plays through; empty for the project's `soundBus` or `musicBus`.
	bus: string
	--- Its gain; 1 leaves the sound as it is. Range: 0 or more. Default: `1`.
	volume: number
	--- Its speed and pitch together; 2 is twice as fast, and an octave higher. Range: 0.01 to 100. Default: `1`.
	pitch: number
	--- Its balance, from -1 for left to 1 for right. Range: -1 to 1. Default: `0`.
	pan: number
	--- It starts again at its end, without a gap. Default: `false`.
	loop: boolean
	--- It plays when the node first updates. Default: `false`.
	autostart: boolean
	--- It is playing: not stopped, paused or finished. Read-only.
	playing: boolean
	--- It is waiting to be resumed. Read-only.
	paused: boolean
	--- How far into its sound it is, in seconds. Read-only.
	playhead: number
	--- The length of its sound in seconds. Read-only.
	duration: number
	--- Plays from the start, or from that many seconds in.
	function play(self, from: number?): ()
	--- Stops, fading out for that long, or else for its `fadeOut`.
	function stop(self, seconds: number?): ()
	--- Holds it where it is.
	function pause(self): ()
	--- Goes on from where it was paused.
	function resume(self): ()
	--- Moves its playhead, if it is playing or paused.
	function seek(self, seconds: number): ()
end

--- The data of each event that AudioPlayer sends.
export type AudioPlayerEvents = {
	--- Its sound has played to the end. Not sent for a stop, or while it loops.
	onFinished: nil,
}

--- Plays a sound from a place in the world: to one side, and quieter with distance from the camera.
declare extern type AudioPlayer2D extends Node with
	--- A WAV, Ogg Vorbis, MP3 or FLAC file. A change is heard when it next plays.
	sound: string
	--- The bus that it plays through; empty for the project's `soundBus` or `musicBus`.
	bus: string
	--- Its gain; 1 leaves the sound as it is. Range: 0 or more. Default: `1`.
	volume: number
	--- Its speed and pitch together; 2 is twice as fast, and an octave higher. Range: 0.01 to 100. Default: `1`.
	pitch: number
	--- Its balance, from -1 for left to 1 for right. Range: -1 to 1. Default: `0`.
	pan: number
	--- It starts again at its end, without a gap. Default: `false`.
	loop: boolean
	--- It plays when the node first updates. Default: `false`.
	autostart: boolean
	--- The distance, in the world's pixels, from which it is silent. Range: 1 or more. Default: `1000`.
	maxDistance: number
	--- How it dies away: 1 is evenly, and more is sooner. Range: 0.01 or more. Default: `1`.
	attenuation: number
	--- It is playing: not stopped, paused or finished. Read-only.
	playing: boolean
	--- It is waiting to be resumed. Read-only.
	paused: boolean
	--- How far into its sound it is, in seconds. Read-only.
	playhead: number
	--- The length of its sound in seconds. Read-only.
	duration: number
	--- Plays from the start, or from that many seconds in.
	function play(self, from: number?): ()
	--- Stops, fading out for that long, or else for its `fadeOut`.
	function stop(self, seconds: number?): ()
	--- Holds it where it is.
	function pause(self): ()
	--- Goes on from where it was paused.
	function resume(self): ()
	--- Moves its playhead, if it is playing or paused.
	function seek(self, seconds: number): ()
end

--- The data of each event that AudioPlayer2D sends.
export type AudioPlayer2DEvents = {
	--- Its sound has played to the end. Not sent for a stop, or while it loops.
	onFinished: nil,
}

--- A bone, which points along its own x axis and is not drawn. What is under it moves with it.
declare extern type Bone2D extends Node with
	--- Pixels from its place to its tip. Range: 0 or more. Default: `32`.
	boneLength: number
	--- Where its tip is in the world. Read-only.
	tipPosition: vector
end

--- Text or a picture to press.
declare extern type Button extends Node with
	--- What it says.
	text: string
	--- Where the text lies. `Auto` centres it. Default: `Auto`.
	textAlign: TextAlign
	--- `scene:NAME`, `push:NAME`, `pop` or `quit`; empty to leave it to a listener.
	action: string
	--- In pixels; 0 for its natural width. Range: 0 to 1000000. Default: `0`.
	width: number
	--- In pixels; 0 for its natural height. Range: 0 to 1000000. Default: `0`.
	height: number
	--- The point or edge of its parent that it keeps to. Default: `Top_Left`.
	anchor: Anchor
	--- How far a stretching anchor stays from the parent's edges. Range: -1000000 to 1000000. Default: `0`.
	margin: number
	--- In a row or column, it takes an equal share of the room that the others leave. Default: `false`.
	expand: boolean
	--- From its edge to what it holds; negative for the theme's. Range: 1000000 or less. Default: `-1`.
	padding: number
	--- Between the things that it holds; negative for the theme's. Range: 1000000 or less. Default: `-1`.
	spacing: number
	--- Pixels to the em; 0 for the theme's. Range: 0 to 4096. Default: `0`.
	textSize: number
	--- It and the controls in it take no input, and look dim. Default: `false`.
	disabled: boolean
	--- It takes the focus whenever it appears. Default: `false`.
	autofocus: boolean
	--- Keys and gamepads can reach it. Without this, only the pointer works it. Default: `true`.
	focusable: boolean
	--- It has no fill or border, and none of the theme's padding. Default: `false`.
	bare: boolean
	--- A TrueType, OpenType or BMFont file; empty for the theme's font.
	font: string
	--- A `.theme.xml` file for it and the controls in it.
	theme: string
	--- An image to draw instead of the theme's fill and border.
	texture: string
	--- The edges of `texture` that do not stretch, in pixels: left, top, right and bottom.
	patchMargins: { any }
	--- Its width and height in the last layout. Read-only.
	size: vector
	--- Its top left in the last layout, in the game's pixels. Read-only.
	screenPosition: vector
	--- The pointer is on it, and a click would reach it. Read-only.
	hovered: boolean
	--- It has the focus.
	focused: boolean
end

--- The data of each event that Button sends.
export type ButtonEvents = {
	--- It gained or lost the focus. Carries whether it has it.
	onFocusChanged: boolean,
	--- The player cancelled. While this is listened to, Escape does not quit.
	onBackPressed: nil,
	--- It was pressed. Carries its action, which happens at the next step.
	onPressed: string,
}

--- Chooses the part of the world that is shown: its place is the middle of the picture. The first one built is the scene's.
declare extern type Camera extends Node with
	--- 2 shows everything twice as large. Default: `1`.
	zoom: number
	--- The path to a node to follow, or its name. The camera jumps to it when it is first found.
	target: string
	--- How it closes on the target. Default: `Exponential`.
	followMode: FollowMode
	--- Exponential: how quickly; 0 is at once. Range: 0 or more. Default: `6`.
	smoothing: number
	--- SmoothDamp: about how many seconds it takes. Range: 0 or more. Default: `0.25`.
	smoothTime: number
	--- Linear: pixels a second. Range: 0 or more. Default: `600`.
	followSpeed: number
	--- The most pixels a second, except for Snap; 0 for no limit. Range: 0 or more. Default: `0`.
	maxSpeed: number
	--- The size of a box in the middle, in which the target moves without the camera. Range: 0 or more. Default: `0`.
	deadzoneX: number
	--- The size of a box in the middle, in which the target moves without the camera. Range: 0 or more. Default: `0`.
	deadzoneY: number
	--- The size of a box in the middle, in which the target moves without the camera. Range: 0 or more. Default: `0, 0`.
	deadzone: vector
	--- Added to the target's place. Default: `0`.
	targetOffsetX: number
	--- Added to the target's place. Default: `0`.
	targetOffsetY: number
	--- Added to the target's place. Default: `0, 0`.
	targetOffset: vector
	--- How far it looks the way that the target is going. Default: `0`.
	lookAheadX: number
	--- How far it looks the way that the target is going. Default: `0`.
	lookAheadY: number
	--- How far it looks the way that the target is going. Default: `0, 0`.
	lookAhead: vector
	--- How quickly it starts and stops looking ahead; 0 is at once. Range: 0 or more. Default: `3`.
	lookAheadSmoothing: number
	--- Nothing left of this is shown.
	limitLeft: number?
	--- Nothing above this is shown.
	limitTop: number?
	--- Nothing right of this is shown.
	limitRight: number?
	--- Nothing below this is shown.
	limitBottom: number?
	--- The limits to ignore: any of Left, Top, Right and Bottom.
	limitsOff: { string }
	--- A shake's reach in game pixels, unless it says otherwise. Range: 0 or more. Default: `4`.
	shakeStrength: number
	--- A shake's length in seconds, unless it says otherwise. Range: 0 or more. Default: `0.2`.
	shakeDuration: number
	--- How many times a second a shake turns; 0 for every step. Range: 0 or more. Default: `0`.
	shakeFrequency: number
	--- Whether a pan is under way. Read-only.
	panning: boolean
	--- Whether a shake is under way. Read-only.
	shaking: boolean
	--- Shows its scene through this camera from now on.
	function makeCurrent(self): ()
	--- Follows a node in place of `target`, or nothing for nil.
	function follow(self, target: Node?): ()
	--- Jumps to its target and its zone, as after a teleport.
	function snap(self): ()
	--- Glides to a point of the world. It follows nothing meanwhile.
	function panTo(self, point: vector, seconds: number): ()
	--- Shakes the picture, unless it is already shaking harder.
	function shake(self, strength: number?, seconds: number?): ()
end

--- The data of each event that Camera sends.
export type CameraEvents = {
	--- A pan has arrived.
	onPanFinished: nil,
	--- A shake has died away.
	onShakeFinished: nil,
}

--- Shows what another camera sees, in a rectangle: a minimap, or half of a split screen. Its place is its top left. Screen layers and other views are left out of it.
declare extern type CameraView extends Node with
	--- Its size in game pixels, whatever its angle and scale. Range: 0 or more. Default: `32`.
	width: number
	--- Its size in game pixels, whatever its angle and scale. Range: 0 or more. Default: `32`.
	height: number
	--- Its size in game pixels, whatever its angle and scale. Range: 0 or more. Default: `32, 32`.
	size: vector
	--- The path to the Camera.
	viewCamera: string
	--- Multiplies that camera's zoom. Range: 0.01 or more. Default: `1`.
	viewZoom: number
	--- The width of the frame around it. Range: 0 or more. Default: `2`.
	border: number
end

--- A room that the scene's camera stays inside while what it follows is there. Its place is its top left.
declare extern type CameraZone extends Node with
	--- Its size in the world, whatever its angle and scale. Range: 0 or more. Default: `32`.
	width: number
	--- Its size in the world, whatever its angle and scale. Range: 0 or more. Default: `32`.
	height: number
	--- Its size in the world, whatever its angle and scale. Range: 0 or more. Default: `32, 32`.
	size: vector
	--- Seconds that the view takes to slide over from another zone. Range: 0 or more. Default: `0.4`.
	zoneTransition: number
end

--- A body that code moves, and that slides along walls and floors: a player or an enemy.
declare extern type CharacterMover extends Node with
	--- The layers that it is on. Default: `1`.
	collisionLayer: Layers
	--- The layers that it meets. Two bodies meet only if each one's mask has a layer of the other. Default: `all`.
	collisionMask: Layers
	--- How much its surface grips: 0 is ice. Range: 0 to 1000. Default: `0.6`.
	friction: number
	--- How much it bounces, from 0 to 1. Range: 0 to 1. Default: `0`.
	restitution: number
	--- Kilograms for each square metre. Range: 0 to 1000000. Default: `1`.
	density: number
	--- A `.material.xml` file, which replaces its friction, restitution and density.
	material: string
	--- The steepest slope that is a floor, in degrees. Range: 0 to 90. Default: `45`.
	floorMaxAngle: number
	--- While it walks, it keeps to a floor that falls away by a slope and this many pixels. 0 lets it fly off. Range: 0 or more. Default: `4`.
	floorSnap: number
	--- It walks up a step of this many pixels. Range: 0 or more. Default: `1`.
	stepHeight: number
	--- The game is seen from above, so that everything is a wall. Default: `false`.
	topDown: boolean
	--- Pixels a second. A move takes away the part that runs into something.
	velocity: vector
	--- While this is set, it passes through one-way shapes.
	dropThrough: boolean
	--- It stood on something after its last move. Read-only.
	onFloor: boolean
	--- It touched a wall in its last move. Read-only.
	onWall: boolean
	--- It touched a ceiling in its last move. Read-only.
	onCeiling: boolean
	--- In its last move it was inside something, with no room to get out. Read-only.
	crushed: boolean
	--- The body that it stands on, or nil. Read-only.
	floorBody: Node?
	--- The direction out of its floor; zero in the air. Read-only.
	floorNormal: vector
	--- The direction out of the wall that it touches; zero for none. Read-only.
	wallNormal: vector
	--- The bodies that it touches, the Areas that it is in and, for an Area, the bodies in it.
	function touching(self): { Node }
	--- Moves it at its velocity for some seconds, or for one step, sliding along what it meets.
	function move(self, dt: number?): ()
	--- Has its next move fall through its floor, if that is one-way.
	function dropDown(self): ()
end

--- The data of each event that CharacterMover sends.
export type CharacterMoverEvents = {
	--- It has met another body or, for an Area, one has entered it. Carries the collision.
	onCollisionEnter: Collision,
	--- It has parted from another body or, for an Area, one has left it. Carries the collision.
	onCollisionExit: Collision,
	--- It has entered an Area. Carries the collision.
	onAreaEnter: Collision,
	--- It has left an Area. Carries the collision.
	onAreaExit: Collision,
	--- It has come onto a floor. Carries that body.
	onLanded: Node,
	--- It has left its floor. Carries that body.
	onLeftFloor: Node,
	--- It has met a wall. Carries that body.
	onWallHit: Node,
	--- It has met a ceiling. Carries that body.
	onCeilingHit: Node,
}

--- A box to tick, with its text beside it.
declare extern type CheckBox extends Node with
	--- What it says.
	text: string
	--- It is ticked. Default: `false`.
	checked: boolean
	--- In pixels; 0 for its natural width. Range: 0 to 1000000. Default: `0`.
	width: number
	--- In pixels; 0 for its natural height. Range: 0 to 1000000. Default: `0`.
	height: number
	--- The point or edge of its parent that it keeps to. Default: `Top_Left`.
	anchor: Anchor
	--- How far a stretching anchor stays from the parent's edges. Range: -1000000 to 1000000. Default: `0`.
	margin: number
	--- In a row or column, it takes an equal share of the room that the others leave. Default: `false`.
	expand: boolean
	--- From its edge to what it holds; negative for the theme's. Range: 1000000 or less. Default: `-1`.
	padding: number
	--- Between the things that it holds; negative for the theme's. Range: 1000000 or less. Default: `-1`.
	spacing: number
	--- Pixels to the em; 0 for the theme's. Range: 0 to 4096. Default: `0`.
	textSize: number
	--- It and the controls in it take no input, and look dim. Default: `false`.
	disabled: boolean
	--- It takes the focus whenever it appears. Default: `false`.
	autofocus: boolean
	--- Keys and gamepads can reach it. Without this, only the pointer works it. Default: `true`.
	focusable: boolean
	--- It has no fill or border, and none of the theme's padding. Default: `false`.
	bare: boolean
	--- A TrueType, OpenType or BMFont file; empty for the theme's font.
	font: string
	--- A `.theme.xml` file for it and the controls in it.
	theme: string
	--- An image to draw instead of the theme's fill and border.
	texture: string
	--- The edges of `texture` that do not stretch, in pixels: left, top, right and bottom.
	patchMargins: { any }
	--- Its width and height in the last layout. Read-only.
	size: vector
	--- Its top left in the last layout, in the game's pixels. Read-only.
	screenPosition: vector
	--- The pointer is on it, and a click would reach it. Read-only.
	hovered: boolean
	--- It has the focus.
	focused: boolean
end

--- The data of each event that CheckBox sends.
export type CheckBoxEvents = {
	--- It gained or lost the focus. Carries whether it has it.
	onFocusChanged: boolean,
	--- The player cancelled. While this is listened to, Escape does not quit.
	onBackPressed: nil,
	--- The player ticked or cleared it. Carries whether it is ticked.
	onToggled: boolean,
}

--- The shape of the nearest body above it. A body can have several.
declare extern type CollisionShape extends Node with
	--- Its form. Default: `Rectangle`.
	shape: ShapeKind
	--- A Rectangle's size, about its middle. The height is also a Capsule's, from end to end. Range: 0 or more. Default: `32`.
	width: number
	--- A Rectangle's size, about its middle. The height is also a Capsule's, from end to end. Range: 0 or more. Default: `32`.
	height: number
	--- A Rectangle's size, about its middle. The height is also a Capsule's, from end to end. Range: 0 or more. Default: `32, 32`.
	size: vector
	--- A Circle's or a Capsule's radius. Range: 0 or more. Default: `16`.
	radius: number
	--- A Polygon's or a Segment's points, each an x and then a y: `0,0 16,0 16,-16`.
	points: { any }
	--- It is left out of its body. Default: `false`.
	disabled: boolean
	--- Only its top stops what comes down on it. Default: `false`.
	oneWay: boolean
	--- An Aseprite slice of the nearest sprite, whose rectangle it takes frame by frame.
	slice: string
	--- It is part of a body now: not disabled, and its slice, if any, is not hidden. Read-only.
	active: boolean
end

--- Plays a conversation: who speaks, each line typed out, and options to choose from. Its place is its top left, and it neither turns nor scales.
declare extern type DialogueBox extends Node with
	--- A `.dialogue.xml` or `.yarn` file. A change holds from the next start.
	dialogue: string
	--- The node that it starts at; empty for the file's choice.
	startNode: string
	--- Its width in pixels. Range: 16 or more. Default: `600`.
	boxWidth: number
	--- Its height in pixels. It grows for what does not fit. Range: 16 or more. Default: `140`.
	boxHeight: number
	--- Characters a second; 0 shows a line at once. Range: 0 or more. Default: `40`.
	typeSpeed: number
	--- Pixels to the em. Range: 4 or more. Default: `20`.
	textSize: number
	--- A TrueType, OpenType or BMFont file; empty for its theme's, or else the built-in font.
	boxFont: string
	--- A `.theme.xml` file whose font, frame and sounds it takes, to match the controls.
	theme: string
	--- Pixels between its edge and the text. Range: 0 or more. Default: `14`.
	boxPadding: number
	--- Pixels more at the left of the text: room for a portrait. Range: 0 or more. Default: `0`.
	textIndent: number
	--- The colour behind the text. Default: `#10121ce6`.
	boxColor: string
	--- The colour of lines and options. Default: `#f0f0f0`.
	textColor: string
	--- The colour of the speaker's name. Default: `#ffd26e`.
	nameColor: string
	--- The colour of the picked option, and of the mark that asks for more. Default: `#78c8ff`.
	pickColor: string
	--- Starts at its first update. Default: `true`.
	boxAutostart: boolean
	--- Is visible, with its children, only while it plays. Default: `true`.
	hideWhenDone: boolean
	--- A conversation is under way. Read-only.
	playing: boolean
	--- It waits for `continue()`. Read-only.
	held: boolean
	--- A line is still being typed out. Read-only.
	typing: boolean
	--- The name of the dialogue's node that it is in. Read-only.
	currentNode: string
	--- All of the latest line. Read-only.
	text: string
	--- Who says the latest line, as it is shown. Read-only.
	speaker: string
	--- The speaker as the file has it, without an @: the same in every language. Read-only.
	speakerId: string
	--- The latest line's Yarn tags, without their #. Read-only.
	tags: { string }
	--- The texts of the options on offer. Read-only.
	options: { string }
	--- The highlighted option, from 1; 0 when none is on offer. Read-only.
	pick: number
	--- Starts afresh, at a node or else at `startNode`.
	function start(self, node: string?): ()
	--- Ends the conversation.
	function stop(self): ()
	--- Keeps it where it is, and from the player, until `continue()`.
	function hold(self): ()
	--- Ends a hold, and goes past the line, command or wait.
	function continue(self): ()
	--- Chooses one of `options`, counted from 1.
	function choose(self, option: number): ()
end

--- The data of each event that DialogueBox sends.
export type DialogueBoxEvents = {
	--- A line begins. Carries its text.
	onLine: string,
	--- Options are offered. Carries the list of their texts.
	onOptions: { string },
	--- An option was chosen. Carries its place in that list, from 1.
	onChosen: number,
	--- A command other than wait was reached. Carries its text.
	onCommand: string,
	--- The conversation is over.
	onFinished: nil,
}

--- A body that gravity, collisions and forces move.
declare extern type DynamicBody extends Node with
	--- The layers that it is on. Default: `1`.
	collisionLayer: Layers
	--- The layers that it meets. Two bodies meet only if each one's mask has a layer of the other. Default: `all`.
	collisionMask: Layers
	--- How much its surface grips: 0 is ice. Range: 0 to 1000. Default: `0.6`.
	friction: number
	--- How much it bounces, from 0 to 1. Range: 0 to 1. Default: `0`.
	restitution: number
	--- Kilograms for each square metre. Range: 0 to 1000000. Default: `1`.
	density: number
	--- A `.material.xml` file, which replaces its friction, restitution and density.
	material: string
	--- Multiplies the scene's gravity. Default: `1`.
	gravityScale: number
	--- Slows its movement over time. Range: 0 or more. Default: `0`.
	linearDamping: number
	--- Slows its spin over time. Range: 0 or more. Default: `0`.
	angularDamping: number
	--- It never turns. Default: `false`.
	fixedRotation: boolean
	--- However fast it goes, it does not pass through other moving bodies either. Default: `false`.
	bullet: boolean
	--- Pixels a second.
	velocity: vector
	--- Degrees clockwise a second.
	angularVelocity: number
	--- Kilograms, from its density and area; 0 until it has joined its scene. Read-only.
	mass: number
	--- It has come to rest, and costs nothing until disturbed. Read-only.
	sleeping: boolean
	--- The bodies that it touches, the Areas that it is in and, for an Area, the bodies in it.
	function touching(self): { Node }
	--- Pushes it during the next step, at a point of the world or else at its centre of mass.
	function applyForce(self, force: vector, point: vector?): ()
	--- Strikes it, at a point of the world or else at its centre of mass. Its velocity gains impulse / mass.
	function applyImpulse(self, impulse: vector, point: vector?): ()
	--- Twists it clockwise during the next step.
	function applyTorque(self, torque: number): ()
	--- Spins it clockwise at once.
	function applyAngularImpulse(self, impulse: number): ()
end

--- The data of each event that DynamicBody sends.
export type DynamicBodyEvents = {
	--- It has met another body or, for an Area, one has entered it. Carries the collision.
	onCollisionEnter: Collision,
	--- It has parted from another body or, for an Area, one has left it. Carries the collision.
	onCollisionExit: Collision,
	--- It has entered an Area. Carries the collision.
	onAreaEnter: Collision,
	--- It has left an Area. Carries the collision.
	onAreaExit: Collision,
}

--- Turns a chain of bones so that the tip of the last reaches a node.
declare extern type IKChain extends Node with
	--- The last Bone2D of the chain.
	ikTip: string
	--- The node whose place it reaches for.
	ikTarget: string
	--- How many bones it turns, counting the last. Range: 1 or more. Default: `2`.
	ikLength: number
	--- Which way a chain of two bones bends. Default: `positive`.
	ikBend: Bend
	--- Whether it turns them. Default: `true`.
	ikEnabled: boolean
	--- How far the tip was left from the target; nil while it does not act. Read-only.
	distance: number?
end

--- Holds two bodies together at its place: a hinge, rod, rope, spring, slider, weld or wheel.
declare extern type Joint extends Node with
	--- How it holds them. Default: `Revolute`.
	joint: JointKind
	--- The name or path of one body; empty for the nearest body above, or else the world.
	bodyA: string
	--- The name or path of the other body.
	bodyB: string
	--- Where a Distance joint holds `bodyB`, in its own space. Default: `0`.
	offsetX: number
	--- Where a Distance joint holds `bodyB`, in its own space. Default: `100`.
	offsetY: number
	--- Where a Distance joint holds `bodyB`, in its own space. Default: `0, 100`.
	offset: vector
	--- It keeps between `lower` and `upper`. Default: `false`.
	limit: boolean
	--- Degrees from the start for Revolute, the length for Distance, or else pixels from the start. Default: `0`.
	lower: number
	--- The other end of its travel, in the units of `lower`. Default: `0`.
	upper: number
	--- It drives itself. Default: `false`.
	motor: boolean
	--- Degrees clockwise a second for Revolute and Wheel, or else pixels a second. Default: `0`.
	motorSpeed: number
	--- The motor's greatest torque or force. With 0 it does nothing. Range: 0 or more. Default: `0`.
	maxMotor: number
	--- It gives, and springs back. Default: `false`.
	spring: boolean
	--- How many times a second the spring would swing. Range: 0 or more. Default: `0`.
	hertz: number
	--- How soon the spring settles: 0 never, 1 without overshooting. Range: 0 or more. Default: `0.5`.
	damping: number
	--- The two bodies still collide with each other. Default: `false`.
	collideConnected: boolean
	--- It holds two bodies. It stops when either is removed. Read-only.
	connected: boolean
end

--- A level, or a whole world, of an LDtk project: its layers, entities and collision.
declare extern type LDtkLevel extends Node with
	--- The project's `.ldtk` file.
	ldtk: string
	--- A level's identifier or iid, in any world; empty for the first.
	level: string
	--- Shows every level of that level's world, each at its place. Default: `false`.
	allLevels: boolean
	--- Makes each level a CameraZone. Default: `false`.
	cameraZones: boolean
	--- The IntGrid layer whose values collide; empty for none.
	intGridCollision: string
	--- The values that are solid; empty for all, and 0 for none.
	collisionValues: { any }
	--- The values that stop bodies only from above.
	oneWayValues: { any }
	--- The values that each make an Area.
	areaValues: { any }
	--- Makes a node for each entity or object. Default: `true`.
	spawnEntities: boolean
	--- Outlines the entities that have no component, tile or text to show them. Default: `false`.
	markEntities: boolean
	--- Draws the level's background colour and image. Default: `true`.
	background: boolean
	--- Blends the pixels of tiles when they are scaled, instead of keeping them crisp. Default: `false`.
	smoothTiles: boolean
	--- Scrolls layers at their own speeds. Default: `true`.
	parallax: boolean
	--- Makes collision from what the file says about its tiles and objects. Default: `true`.
	tileCollision: boolean
	--- The collision layers that its bodies are on. Default: `1`.
	collisionLayer: Layers
	--- The collision layers that its bodies meet. Default: `all`.
	collisionMask: Layers
	--- How much its ground grips. Range: 0 or more. Default: `0.6`.
	friction: number
	--- How much things bounce off its ground. Range: 0 or more. Default: `0`.
	restitution: number
	--- The corner of what it shows, in its own space. Read-only.
	topLeft: vector
	--- The size of what it shows. Read-only.
	size: vector
	--- The node of the entity with this id, or nil.
	function findEntity(self, id: string): Node?
	--- The living nodes of its entities of one class, or of all for nil.
	function entities(self, class: string?): { Node }
	--- What the file says about the entity that a node was spawned for, or nil.
	function entityOf(self, node: Node?): LevelEntity?
	--- The identifiers of all the project's levels.
	function levelNames(self): { string }
end

--- The data of each event that LDtkLevel sends.
export type LDtkLevelEvents = {
	--- An entity's node has joined the scene. Carries the node.
	onEntitySpawned: Node,
	--- A property or its file has changed, and the nodes made for that have joined.
	onReloaded: nil,
}

--- Draws text.
declare extern type Label extends Node with
	--- What it says. A newline breaks the line.
	text: string
	--- A TrueType, OpenType or BMFont file; empty for the built-in font.
	font: string
	--- Pixels to the em. Range: 0 or more. Default: `24`.
	fontSize: number
	--- The text's colour. Default: `#ffffff`.
	color: string
	--- Centred on its place; otherwise its top left is there. Default: `true`.
	centered: boolean
	--- Turns and scales with its node and the camera, instead of only moving with them. Default: `false`.
	followTransform: boolean
	--- The width and height of its text. Read-only.
	size: vector
end

--- A light, in a scene that has `lighting="true"`. It fades evenly from its place to its radius.
declare extern type Light2D extends Node with
	--- Whether it shines all round, or in a cone. Default: `Point`.
	lightKind: LightKind
	--- Its colour. The alpha is not used. Default: `#fff0dc`.
	lightColor: string
	--- Multiplies its colour, as far as white. Range: 0 or more. Default: `1`.
	energy: number
	--- How far it reaches, in the world's pixels, whatever its scale. Range: 0 or more. Default: `200`.
	lightRadius: number
	--- A Spot's whole width in degrees, about the direction that it is turned to. Range: 1 to 359. Default: `60`.
	spotAngle: number
	--- Occluders stop it. Default: `true`.
	shadows: boolean
	--- How far each ray goes on past the edge that stops it, so that the face of a wall is lit. Range: 0 or more. Default: `0`.
	shadowInset: number
end

--- A shape that stops light, and so casts shadows. It is not drawn.
declare extern type LightOccluder extends Node with
	--- Its form. A Capsule counts as the box round it. Default: `Rectangle`.
	shape: ShapeKind
	--- A Rectangle's size, about its middle. The height is also a Capsule's. Range: 0 or more. Default: `32`.
	width: number
	--- A Rectangle's size, about its middle. The height is also a Capsule's. Range: 0 or more. Default: `32`.
	height: number
	--- A Rectangle's size, about its middle. The height is also a Capsule's. Range: 0 or more. Default: `32, 32`.
	size: vector
	--- A Circle's or a Capsule's radius. Range: 0 or more. Default: `16`.
	radius: number
	--- A Polygon's or a Segment's points, each an x and then a y: `0,0 16,0 16,-16`.
	points: { any }
end

--- A thick line through some points: a rope, a laser, a path.
declare extern type Line2D extends Node with
	--- Its points, each an x and then a y: `0,0 16,0 16,-16`. Code may give a list of vectors.
	points: { any }
	--- Its thickness. It is never drawn thinner than a pixel of the game. Range: 0 or more. Default: `4`.
	lineWidth: number
	--- The colour at its first point. Default: `#ffffff`.
	lineColor: string
	--- The colour at its last point. Default: `#ffffff`.
	endColor: string
	--- How it turns corners. Default: `Sharp`.
	joint: LineJoint
	--- Its ends are half discs, rather than cut square. Default: `false`.
	roundCaps: boolean
	--- Its last point is joined to its first. Default: `false`.
	closed: boolean
	--- An image that lies along it, multiplied by its colour.
	texture: string
	--- How the image lies. Default: `Stretch`.
	textureMode: LineTextureMode
	--- How many points it has. Read-only.
	pointCount: number
	--- Adds a point at its end.
	function addPoint(self, point: vector): ()
	--- One of its points, counted from 0.
	function getPoint(self, index: number): vector
	--- Moves a point.
	function setPoint(self, index: number, point: vector): ()
	--- Removes a point.
	function removePoint(self, index: number): ()
	--- Removes all of its points.
	function clear(self): ()
end

--- An entity or object that has no component: it shows its tile or text, and has no collision.
declare extern type MapEntity extends Node with
	--- What references call it. Read-only.
	id: string
	--- The corner of its box, in its own space. Read-only.
	topLeft: vector
	--- The size of its box. Read-only.
	size: vector
	--- Its custom fields.
	function fields(self): { [string]: any }
end

--- One layer or group of an LDtkLevel or a TiledMap, which makes it.
declare extern type MapLayer extends Node with
	--- Its custom properties.
	function fields(self): { [string]: any }
	--- The column and row at a point of the world.
	function cellAt(self, point: vector): vector
	--- The middle of a cell, in the world.
	function cellCenter(self, column: number, row: number): vector
	--- A cell's IntGrid value; 0 if it has none.
	function value(self, column: number, row: number): number
	--- What the file says about a cell's front tile, or nil.
	function tile(self, column: number, row: number): LevelTile?
end

--- One level of an LDtkLevel, which makes it. It draws the background, and holds the layers.
declare extern type MapLevel extends Node with
	--- What references call it: its LDtk iid. Read-only.
	id: string?
	--- Its width and height. Read-only.
	size: vector
	--- Its custom fields.
	function fields(self): { [string]: any }
	--- The levels that touch it, each as its id and a direction: `n`, `ne`, `e` and so on, `<` or `>` for a lower or higher depth, or `o` for an overlap.
	function neighbours(self): { { level: string, direction: string } }
end

--- A column of buttons and settings, worked by keyboard, gamepad or mouse. Its place is the top centre of the first.
declare extern type Menu extends Node with
	--- A TrueType, OpenType or BMFont file; empty for the built-in font.
	font: string
	--- Turns and scales with its node and the camera, instead of only moving with them. Default: `false`.
	followTransform: boolean
	--- How many rows it has. Read-only.
	count: number
	--- The focused row, from 0.
	focus: number
	--- Adds a button, and gives its row.
	function addItem(self, label: string, action: string?): number
	--- Adds a heading, and gives its row.
	function addLabel(self, label: string): number
	--- Adds a box to tick, and gives its row.
	function addCheckbox(self, label: string, checked: boolean?): number
	--- Adds one choice of a group, and gives its row.
	function addRadio(self, label: string, group: string?, checked: boolean?): number
	--- Adds a slider, from 0 to 1 unless told otherwise, and gives its row.
	function addSlider(self, label: string, value: number, min: number?, max: number?): number
	--- Adds a choice among options, which count from 0, and gives its row.
	function addSelect(self, label: string, options: { string }, value: number?): number
	--- Changes what a row says.
	function setLabel(self, row: number, label: string): ()
	--- Sets how far apart a slider's values are.
	function setStep(self, row: number, step: number): ()
	--- Dims a row and passes over it.
	function setDisabled(self, row: number, disabled: boolean): ()
	--- Whether a row is ticked, a slider's number, or which option is chosen; else nil.
	function value(self, row: number): any
	--- Changes a row's value, and sends no event.
	function setValue(self, row: number, value: number | boolean): ()
	--- Removes every row.
	function clear(self): ()
end

--- The data of each event that Menu sends.
export type MenuEvents = {
	--- A button was pressed, and its action asked for. Carries the row, from 0.
	onButtonPressed: number,
	--- Another row has the focus. Carries the row, from 0.
	onFocusChanged: number,
	--- The player changed a row's value. Carries the row, from 0.
	onValueChanged: number,
	--- The player cancelled. While this is listened to, Escape does not quit.
	onBackPressed: nil,
}

--- Streams music, with fades, and layers that play in step with it.
declare extern type MusicPlayer extends Node with
	--- A WAV, Ogg Vorbis, MP3 or FLAC file. A change is heard when it next plays.
	sound: string
	--- The bus that it plays through; empty for the project's `soundBus` or `musicBus`.
	bus: string
	--- Its gain; 1 leaves the sound as it is. Range: 0 or more. Default: `1`.
	volume: number
	--- Its speed and pitch together; 2 is twice as fast, and an octave higher. Range: 0.01 to 100. Default: `1`.
	pitch: number
	--- Its balance, from -1 for left to 1 for right. Range: -1 to 1. Default: `0`.
	pan: number
	--- It starts again at its end, without a gap. Default: `false`.
	loop: boolean
	--- It plays when the node first updates. Default: `false`.
	autostart: boolean
	--- The seconds over which it comes in, each time it plays. Range: 0 or more. Default: `0`.
	fadeIn: number
	--- The seconds over which it goes, when it is told to stop. Range: 0 or more. Default: `0`.
	fadeOut: number
	--- It is playing: not stopped, paused or finished. Read-only.
	playing: boolean
	--- It is waiting to be resumed. Read-only.
	paused: boolean
	--- How far into its sound it is, in seconds. Read-only.
	playhead: number
	--- The length of its sound in seconds. Read-only.
	duration: number
	--- Plays from the start, or from that many seconds in.
	function play(self, from: number?): ()
	--- Stops, fading out for that long, or else for its `fadeOut`.
	function stop(self, seconds: number?): ()
	--- Holds it where it is.
	function pause(self): ()
	--- Goes on from where it was paused.
	function resume(self): ()
	--- Moves its playhead, if it is playing or paused.
	function seek(self, seconds: number): ()
	--- Fades out, layers and all, while another file fades in and becomes its `sound`.
	function crossfade(self, sound: string, seconds: number): ()
	--- Takes a layer to a volume over that long, or else at once.
	function fadeLayer(self, name: string, volume: number, seconds: number?): ()
	--- A layer's volume at this moment.
	function layerVolume(self, name: string): number
end

--- The data of each event that MusicPlayer sends.
export type MusicPlayerEvents = {
	--- Its sound has played to the end. Not sent for a stop, or while it loops.
	onFinished: nil,
}

--- Finds a path through a `NavRegion`, and moves its parent along it and round other agents.
declare extern type NavAgent extends Node with
	--- Pixels a second. Range: 0 or more. Default: `100`.
	speed: number
	--- How near it must come to a point of its path, and to the end. Range: 0 or more. Default: `4`.
	arriveDistance: number
	--- The room that it likes to have. With 0 it does not steer round others. Range: 0 or more. Default: `12`.
	avoidRadius: number
	--- It moves its parent. Otherwise it only works out `velocity`, for code to use. Default: `true`.
	autoMove: boolean
	--- It has a target that it has not reached. Read-only.
	moving: boolean
	--- The point that it was sent to; nil while it is idle. Read-only.
	target: vector?
	--- Pixels a second; zero while it is idle. Read-only.
	velocity: vector
	--- The points of the world that it has yet to go through. Read-only.
	waypoints: { vector }
	--- It waits its turn for a path, and follows its old one meanwhile. Read-only.
	planning: boolean
	--- How far it has to go, along its path. Read-only.
	distanceLeft: number
	--- Sends it to a point of the world, and says whether there is a way.
	function setTarget(self, point: vector): boolean
	--- Has it stop where it is, with no event.
	function stop(self): ()
end

--- The data of each event that NavAgent sends.
export type NavAgentEvents = {
	--- It has reached the end of its path.
	onArrived: nil,
	--- There is no way to its target, or no longer one. It has stopped.
	onPathFailed: nil,
}

--- Where agents can go: a grid over an area, blocked by static bodies and tile walls.
declare extern type NavRegion extends Node with
	--- Its size in the world. Its place is its top left, and its angle and scale do not count. Range: 0 or more. Default: `32`.
	width: number
	--- Its size in the world. Its place is its top left, and its angle and scale do not count. Range: 0 or more. Default: `32`.
	height: number
	--- Its size in the world. Its place is its top left, and its angle and scale do not count. Range: 0 or more. Default: `32, 32`.
	size: vector
	--- The side of each cell. Range: 1 or more. Default: `16`.
	cellSize: number
	--- A cell whose middle is this near to a wall, or nearer, is blocked. Range: 0 or more. Default: `8`.
	agentRadius: number
	--- The search takes diagonal steps too. Either way, the path is then straightened at any angle. Default: `true`.
	diagonal: boolean
	--- The layers whose static bodies are walls. Default: `all`.
	collisionMask: Layers
	--- The points to go through, without the first; nil if there is no way.
	function findPath(self, from: vector, to: vector): { vector }?
	--- Whether `findPath` would find a way. It takes no search.
	function isReachable(self, from: vector, to: vector): boolean
	--- Whether a straight line lies wholly over open cells.
	function isClear(self, from: vector, to: vector): boolean
	--- Whether a point is on a blocked cell, or outside the grid.
	function isBlocked(self, point: vector): boolean
	--- Blocks or opens the cell at a point whatever the walls are; nil has it follow them again. False outside the grid.
	function setBlocked(self, point: vector, blocked: boolean?): boolean
	--- Forgets what `setBlocked` did.
	function rebuild(self): ()
end

--- Groups other nodes. Moving, turning or scaling it carries them along.
declare extern type Node2D extends Node with
end

--- A box that places the controls in it: by their anchors, or in a row, column or grid.
declare extern type Panel extends Node with
	--- The pattern that its children follow. Default: `None`.
	layout: Layout
	--- Where children lie across a row or column, or from side to side in a grid's cells. Default: `Start`.
	align: Align
	--- Where children lie along a row or column, if none expands. Default: `Start`.
	justify: Align
	--- How many columns a grid has. Range: 1 to 1000000. Default: `2`.
	columns: number
	--- In pixels; 0 for its natural width. Range: 0 to 1000000. Default: `0`.
	width: number
	--- In pixels; 0 for its natural height. Range: 0 to 1000000. Default: `0`.
	height: number
	--- The point or edge of its parent that it keeps to. Default: `Top_Left`.
	anchor: Anchor
	--- How far a stretching anchor stays from the parent's edges. Range: -1000000 to 1000000. Default: `0`.
	margin: number
	--- In a row or column, it takes an equal share of the room that the others leave. Default: `false`.
	expand: boolean
	--- From its edge to what it holds; negative for the theme's. Range: 1000000 or less. Default: `-1`.
	padding: number
	--- Between the things that it holds; negative for the theme's. Range: 1000000 or less. Default: `-1`.
	spacing: number
	--- Pixels to the em; 0 for the theme's. Range: 0 to 4096. Default: `0`.
	textSize: number
	--- It and the controls in it take no input, and look dim. Default: `false`.
	disabled: boolean
	--- It takes the focus whenever it appears. Default: `false`.
	autofocus: boolean
	--- Keys and gamepads can reach it. Without this, only the pointer works it. Default: `true`.
	focusable: boolean
	--- It has no fill or border, and none of the theme's padding. Default: `false`.
	bare: boolean
	--- A TrueType, OpenType or BMFont file; empty for the theme's font.
	font: string
	--- A `.theme.xml` file for it and the controls in it.
	theme: string
	--- An image to draw instead of the theme's fill and border.
	texture: string
	--- The edges of `texture` that do not stretch, in pixels: left, top, right and bottom.
	patchMargins: { any }
	--- Its width and height in the last layout. Read-only.
	size: vector
	--- Its top left in the last layout, in the game's pixels. Read-only.
	screenPosition: vector
	--- The pointer is on it, and a click would reach it. Read-only.
	hovered: boolean
	--- It has the focus.
	focused: boolean
end

--- The data of each event that Panel sends.
export type PanelEvents = {
	--- It gained or lost the focus. Carries whether it has it.
	onFocusChanged: boolean,
	--- The player cancelled. While this is listened to, Escape does not quit.
	onBackPressed: nil,
}

--- A background that moves less than the world as the camera moves, with its children. Its place is its image's top left.
declare extern type ParallaxLayer extends Node with
	--- Its image, if it has one of its own.
	texture: string
	--- 1 moves with the world, and 0 stays fixed on screen. Default: `0.5`.
	factorX: number
	--- 1 moves with the world, and 0 stays fixed on screen. Default: `0.5`.
	factorY: number
	--- 1 moves with the world, and 0 stays fixed on screen. Default: `0.5, 0.5`.
	factor: vector
	--- The layer is at its own `x` while the camera is here; by default, where the camera starts.
	cameraX: number?
	--- The layer is at its own `y` while the camera is here; by default, where the camera starts.
	cameraY: number?
	--- The image repeats across the view. Default: `false`.
	repeatX: boolean
	--- The image repeats down the view. Default: `false`.
	repeatY: boolean
end

--- Gives off particles that move, spin, grow and change colour: sparks, smoke, fire, rain.
declare extern type ParticleEmitter extends Node with
	--- Particles are being born. A one-shot turns this off at the end of its cycle. Default: `true`.
	emitting: boolean
	--- Cycles repeat. Otherwise there is only one: a one-shot. Default: `true`.
	continuous: boolean
	--- How many are born in a cycle. Range: 0 to 200000. Default: `50`.
	amount: number
	--- The seconds that a cycle lasts, and that each particle lives. Range: 0.001 or more. Default: `2`.
	lifetime: number
	--- Packs the births toward the start of the cycle: 0 spaces them evenly, and 1 has them all at once. Range: 0 to 1. Default: `0`.
	burst: number
	--- How far to either side of the node, and above and below it, they are born. Default: `0, 0`.
	spread: vector
	--- Living particles move, turn and scale with the node. Otherwise they are left in the world. Default: `false`.
	localSpace: boolean
	--- Has `gpuAmount` take the place of `amount`, whichever renderer draws them. Default: `false`.
	gpu: boolean
	--- How many are born in a cycle with `gpu`. Range: 0 to 200000. Default: `5000`.
	gpuAmount: number
	--- What each is drawn as. Default: `Circle`.
	shape: ParticleShape
	--- The image of the Texture shape.
	texture: string
	--- The Custom shape's corners, each an x and then a y, which `size` multiplies.
	points: { any }
	--- The radii of a Circle or an Ellipse; the width and height of the other shapes. Default: `5, 5`.
	size: vector
	--- The share of `sizeSpread` that is used. Default: `0`.
	sizeVariance: number
	--- The most pixels by which each side of a size differs, either way. Default: `0`.
	sizeSpread: number
	--- Multiplies the size at birth. Default: `1, 1`.
	scaleStart: vector
	--- Multiplies the size at death. Default: `1, 1`.
	scaleEnd: vector
	--- The degrees by which each is turned at birth. In `<particles>` this is `rotation`. Default: `0`.
	particleRotation: number
	--- The share of `rotationSpread` that is used. Default: `0`.
	rotationVariance: number
	--- The most degrees by which that turn differs, either way. Default: `0`.
	rotationSpread: number
	--- How fast each spins at birth, in degrees a second. Default: `0`.
	torque: number
	--- The share of `torqueSpread` that is used. Default: `0`.
	torqueVariance: number
	--- The most by which a spin differs, either way. Default: `0`.
	torqueSpread: number
	--- What a spin gains in a second. Default: `0`.
	torqueAcceleration: number
	--- Colours come from `colorRamp`, rather than from `particleColor` and `colorEnd`. Default: `true`.
	useColorRamp: boolean
	--- Up to 8 colours, each with the part of a life at which it shows: `0:#ffffff 1:#ff000000`. Default: `0:#ffe664 0.5:#e63228 1:#28282800`.
	colorRamp: string
	--- The colour at birth, without the ramp. Default: `#ffffff`.
	particleColor: string
	--- The colour at death, without the ramp. Default: `#ffffff`.
	colorEnd: string
	--- From 0 to 1: the most by which each one's red, green and blue differ, either way. Default: `0`.
	colorVariance: number
	--- The direction that they set off in, in degrees clockwise from the right. Default: `0`.
	angle: number
	--- The share of `angleSpread` that is used. Default: `0`.
	angleVariance: number
	--- The most degrees by which a direction differs, either way. Default: `0`.
	angleSpread: number
	--- How fast they set off, in pixels a second. Default: `100`.
	velocity: number
	--- The share of `velocitySpread` that is used. Default: `0`.
	velocityVariance: number
	--- The most by which a speed differs, either way. Default: `0`.
	velocitySpread: number
	--- Multiplies how far they move, but not how they age, spin or gain speed. Default: `1`.
	velocityScale: number
	--- The speed that each gains in a second, in the direction that it set off in. Default: `0`.
	acceleration: number
	--- The way that they fall. Default: `0, 1`.
	gravityDirection: vector
	--- The speed that falling adds in a second. The scene's gravity does not count. Default: `200`.
	gravityVelocity: number
	--- The velocity that they gain in a second, besides. Default: `0, 0`.
	wind: vector
	--- They bounce off each other and, unless in `localSpace`, off the edges of the view. Default: `false`.
	collisionEnabled: boolean
	--- The share of its speed that a bounce keeps. Default: `0.7`.
	elasticity: number
	--- How many particles are alive. Read-only.
	aliveCount: number
	--- Begins a fresh cycle. Living particles stay.
	function start(self): ()
	--- Ends the births. Living particles live out their time.
	function stop(self): ()
	--- Removes the living particles. Births go on as before.
	function clear(self): ()
	--- Has some particles born at once, where it is now.
	function emit(self, count: number): ()
	--- Its living particles, oldest first.
	function particles(self): { Particle }
end

--- The data of each event that ParticleEmitter sends.
export type ParticleEmitterEvents = {
	--- Its births have ended, and its last particle has died.
	onFinished: nil,
}

--- A bar that is filled as far as a value.
declare extern type ProgressBar extends Node with
	--- What it shows. Default: `0`.
	value: number
	--- The value at which it is empty. Default: `0`.
	min: number
	--- The value at which it is full. Default: `1`.
	max: number
	--- Where the fill grows to. Default: `Right`.
	direction: FillDirection
	--- Writes the percentage in its middle. Default: `false`.
	showValue: boolean
	--- Shows how much of the next scene has loaded, instead of its value. Default: `false`.
	showLoading: boolean
	--- In pixels; 0 for its natural width. Range: 0 to 1000000. Default: `0`.
	width: number
	--- In pixels; 0 for its natural height. Range: 0 to 1000000. Default: `0`.
	height: number
	--- The point or edge of its parent that it keeps to. Default: `Top_Left`.
	anchor: Anchor
	--- How far a stretching anchor stays from the parent's edges. Range: -1000000 to 1000000. Default: `0`.
	margin: number
	--- In a row or column, it takes an equal share of the room that the others leave. Default: `false`.
	expand: boolean
	--- From its edge to what it holds; negative for the theme's. Range: 1000000 or less. Default: `-1`.
	padding: number
	--- Between the things that it holds; negative for the theme's. Range: 1000000 or less. Default: `-1`.
	spacing: number
	--- Pixels to the em; 0 for the theme's. Range: 0 to 4096. Default: `0`.
	textSize: number
	--- It and the controls in it take no input, and look dim. Default: `false`.
	disabled: boolean
	--- It takes the focus whenever it appears. Default: `false`.
	autofocus: boolean
	--- Keys and gamepads can reach it. Without this, only the pointer works it. Default: `true`.
	focusable: boolean
	--- It has no fill or border, and none of the theme's padding. Default: `false`.
	bare: boolean
	--- A TrueType, OpenType or BMFont file; empty for the theme's font.
	font: string
	--- A `.theme.xml` file for it and the controls in it.
	theme: string
	--- An image to draw instead of the theme's fill and border.
	texture: string
	--- The edges of `texture` that do not stretch, in pixels: left, top, right and bottom.
	patchMargins: { any }
	--- Its width and height in the last layout. Read-only.
	size: vector
	--- Its top left in the last layout, in the game's pixels. Read-only.
	screenPosition: vector
	--- The pointer is on it, and a click would reach it. Read-only.
	hovered: boolean
	--- It has the focus.
	focused: boolean
	--- How full it was in the last layout, from 0 to 1. Read-only.
	filled: number
end

--- The data of each event that ProgressBar sends.
export type ProgressBarEvents = {
	--- It gained or lost the focus. Carries whether it has it.
	onFocusChanged: boolean,
	--- The player cancelled. While this is listened to, Escape does not quit.
	onBackPressed: nil,
}

--- Reports the first body in its way, after each step: a line of sight, or a check for the ground.
declare extern type RayCast extends Node with
	--- The ray's end, in its own space. Default: `0`.
	targetX: number
	--- The ray's end, in its own space. Default: `50`.
	targetY: number
	--- The ray's end, in its own space. Default: `0, 50`.
	target: vector
	--- The layers that it hits. Default: `all`.
	collisionMask: Layers
	--- It is cast after each step. While it is not, it keeps its last result. Default: `true`.
	enabled: boolean
	--- It passes through the nearest body above it. Default: `true`.
	excludeParent: boolean
	--- It hits something. Read-only.
	colliding: boolean
	--- Where it hits, in the world. Read-only.
	point: vector
	--- The direction out of what it hits. Read-only.
	normal: vector
	--- The body that it hits, or nil. Read-only.
	collider: Node?
	--- The CollisionShape that it hits, or nil. Read-only.
	colliderShape: Node?
	--- Casts it now, enabled or not, and says whether it hits.
	function cast(self): boolean
end

--- The data of each event that RayCast sends.
export type RayCastEvents = {
	--- It hits a body that it did not hit before. Carries that body.
	onHitEnter: Node,
	--- It no longer hits a body. Carries that body.
	onHitExit: Node,
}

--- Text that wraps at the control's width, in several colours and sizes.
declare extern type RichText extends Node with
	--- What it says, with `[color=#rrggbb]…[/color]` and `[size=N]…[/size]`.
	text: string
	--- Where each line lies. Default: `Auto`.
	textAlign: TextAlign
	--- In pixels; 0 for its natural width. Range: 0 to 1000000. Default: `0`.
	width: number
	--- In pixels; 0 for its natural height. Range: 0 to 1000000. Default: `0`.
	height: number
	--- The point or edge of its parent that it keeps to. Default: `Top_Left`.
	anchor: Anchor
	--- How far a stretching anchor stays from the parent's edges. Range: -1000000 to 1000000. Default: `0`.
	margin: number
	--- In a row or column, it takes an equal share of the room that the others leave. Default: `false`.
	expand: boolean
	--- From its edge to what it holds; negative for the theme's. Range: 1000000 or less. Default: `-1`.
	padding: number
	--- Between the things that it holds; negative for the theme's. Range: 1000000 or less. Default: `-1`.
	spacing: number
	--- Pixels to the em; 0 for the theme's. Range: 0 to 4096. Default: `0`.
	textSize: number
	--- It and the controls in it take no input, and look dim. Default: `false`.
	disabled: boolean
	--- It takes the focus whenever it appears. Default: `false`.
	autofocus: boolean
	--- Keys and gamepads can reach it. Without this, only the pointer works it. Default: `true`.
	focusable: boolean
	--- It has no fill or border, and none of the theme's padding. Default: `false`.
	bare: boolean
	--- A TrueType, OpenType or BMFont file; empty for the theme's font.
	font: string
	--- A `.theme.xml` file for it and the controls in it.
	theme: string
	--- An image to draw instead of the theme's fill and border.
	texture: string
	--- The edges of `texture` that do not stretch, in pixels: left, top, right and bottom.
	patchMargins: { any }
	--- Its width and height in the last layout. Read-only.
	size: vector
	--- Its top left in the last layout, in the game's pixels. Read-only.
	screenPosition: vector
	--- The pointer is on it, and a click would reach it. Read-only.
	hovered: boolean
	--- It has the focus.
	focused: boolean
	--- How many lines it took in the last layout. Read-only.
	lineCount: number
end

--- The data of each event that RichText sends.
export type RichTextEvents = {
	--- It gained or lost the focus. Carries whether it has it.
	onFocusChanged: boolean,
	--- The player cancelled. While this is listened to, Escape does not quit.
	onBackPressed: nil,
}

--- Passes the scene through its `shader`, at the game's own size. Several work in the order of the tree.
declare extern type ScreenEffect extends Node with
	--- It works on the screen layers too. Otherwise they are drawn over its result. Default: `true`.
	effectScreenLayers: boolean
end

--- A column of controls that is cut off at its edges, and scrolls up and down.
declare extern type ScrollBox extends Node with
	--- How far down it is scrolled, in pixels. Range: 0 or more. Default: `0`.
	scroll: number
	--- The pattern that its children follow. Default: `None`.
	layout: Layout
	--- Where children lie across a row or column, or from side to side in a grid's cells. Default: `Start`.
	align: Align
	--- Where children lie along a row or column, if none expands. Default: `Start`.
	justify: Align
	--- How many columns a grid has. Range: 1 to 1000000. Default: `2`.
	columns: number
	--- In pixels; 0 for its natural width. Range: 0 to 1000000. Default: `0`.
	width: number
	--- In pixels; 0 for its natural height. Range: 0 to 1000000. Default: `0`.
	height: number
	--- The point or edge of its parent that it keeps to. Default: `Top_Left`.
	anchor: Anchor
	--- How far a stretching anchor stays from the parent's edges. Range: -1000000 to 1000000. Default: `0`.
	margin: number
	--- In a row or column, it takes an equal share of the room that the others leave. Default: `false`.
	expand: boolean
	--- From its edge to what it holds; negative for the theme's. Range: 1000000 or less. Default: `-1`.
	padding: number
	--- Between the things that it holds; negative for the theme's. Range: 1000000 or less. Default: `-1`.
	spacing: number
	--- Pixels to the em; 0 for the theme's. Range: 0 to 4096. Default: `0`.
	textSize: number
	--- It and the controls in it take no input, and look dim. Default: `false`.
	disabled: boolean
	--- It takes the focus whenever it appears. Default: `false`.
	autofocus: boolean
	--- Keys and gamepads can reach it. Without this, only the pointer works it. Default: `true`.
	focusable: boolean
	--- It has no fill or border, and none of the theme's padding. Default: `false`.
	bare: boolean
	--- A TrueType, OpenType or BMFont file; empty for the theme's font.
	font: string
	--- A `.theme.xml` file for it and the controls in it.
	theme: string
	--- An image to draw instead of the theme's fill and border.
	texture: string
	--- The edges of `texture` that do not stretch, in pixels: left, top, right and bottom.
	patchMargins: { any }
	--- Its width and height in the last layout. Read-only.
	size: vector
	--- Its top left in the last layout, in the game's pixels. Read-only.
	screenPosition: vector
	--- The pointer is on it, and a click would reach it. Read-only.
	hovered: boolean
	--- It has the focus.
	focused: boolean
	--- How far it could scroll in the last layout. Read-only.
	maxScroll: number
end

--- The data of each event that ScrollBox sends.
export type ScrollBoxEvents = {
	--- It gained or lost the focus. Carries whether it has it.
	onFocusChanged: boolean,
	--- The player cancelled. While this is listened to, Escape does not quit.
	onBackPressed: nil,
}

--- The root of a character's bones.
declare extern type Skeleton2D extends Node with
	--- Every Bone2D under it, parents first.
	function bones(self): { Bone2D }
end

--- A picture on triangles whose corners follow bones.
declare extern type SkinnedMesh extends Node with
	--- An image, an Aseprite file or an atlas.
	texture: string
	--- The part of an atlas that `uvs` are measured in.
	region: string
	--- How many vertices it has. Read-only.
	vertexCount: number
	--- Where a vertex, numbered from 0, is now, in the node's space; nil if there is none.
	function vertex(self, index: number): vector?
	--- Takes the bones' present pose as the one in which it is at rest.
	function bind(self): ()
	--- Replaces its mesh with a table of a mesh element's attributes, at rest in the present pose.
	function setMesh(self, mesh: { [string]: any }): ()
end

--- A knob to drag along a track, or to move with left and right.
declare extern type Slider extends Node with
	--- Where the knob is. Default: `0`.
	value: number
	--- The value at the left. Default: `0`.
	min: number
	--- The value at the right. Default: `1`.
	max: number
	--- The player's values are this far apart; 0 for any, and a twentieth of the range for a key press. Range: 0 or more. Default: `0`.
	step: number
	--- Writes the value at its right: as a percentage, if the range is 0 to 1. Default: `false`.
	showValue: boolean
	--- In pixels; 0 for its natural width. Range: 0 to 1000000. Default: `0`.
	width: number
	--- In pixels; 0 for its natural height. Range: 0 to 1000000. Default: `0`.
	height: number
	--- The point or edge of its parent that it keeps to. Default: `Top_Left`.
	anchor: Anchor
	--- How far a stretching anchor stays from the parent's edges. Range: -1000000 to 1000000. Default: `0`.
	margin: number
	--- In a row or column, it takes an equal share of the room that the others leave. Default: `false`.
	expand: boolean
	--- From its edge to what it holds; negative for the theme's. Range: 1000000 or less. Default: `-1`.
	padding: number
	--- Between the things that it holds; negative for the theme's. Range: 1000000 or less. Default: `-1`.
	spacing: number
	--- Pixels to the em; 0 for the theme's. Range: 0 to 4096. Default: `0`.
	textSize: number
	--- It and the controls in it take no input, and look dim. Default: `false`.
	disabled: boolean
	--- It takes the focus whenever it appears. Default: `false`.
	autofocus: boolean
	--- Keys and gamepads can reach it. Without this, only the pointer works it. Default: `true`.
	focusable: boolean
	--- It has no fill or border, and none of the theme's padding. Default: `false`.
	bare: boolean
	--- A TrueType, OpenType or BMFont file; empty for the theme's font.
	font: string
	--- A `.theme.xml` file for it and the controls in it.
	theme: string
	--- An image to draw instead of the theme's fill and border.
	texture: string
	--- The edges of `texture` that do not stretch, in pixels: left, top, right and bottom.
	patchMargins: { any }
	--- Its width and height in the last layout. Read-only.
	size: vector
	--- Its top left in the last layout, in the game's pixels. Read-only.
	screenPosition: vector
	--- The pointer is on it, and a click would reach it. Read-only.
	hovered: boolean
	--- It has the focus.
	focused: boolean
end

--- The data of each event that Slider sends.
export type SliderEvents = {
	--- It gained or lost the focus. Carries whether it has it.
	onFocusChanged: boolean,
	--- The player cancelled. While this is listened to, Escape does not quit.
	onBackPressed: nil,
	--- The player moved it. Carries the value.
	onValueChanged: number,
}

--- Draws an image, centred on its place.
declare extern type Sprite extends Node with
	--- An image, an atlas, or an Aseprite file: its first frame, or all of them with `#sheet` after the path.
	texture: string
	--- The part of an atlas to draw.
	region: string
	--- The Aseprite layers or groups to draw, separated by commas; empty for those that are visible.
	layers: string
	--- The Aseprite slice whose pivot goes on its place.
	pivotSlice: string
	--- An Aseprite nine-patch slice to draw, instead of the whole image.
	nineSlice: string
	--- The size that the nine-patch is stretched to; 0 for the slice's own. Range: 0 or more. Default: `0`.
	nineWidth: number
	--- The size that the nine-patch is stretched to; 0 for the slice's own. Range: 0 or more. Default: `0`.
	nineHeight: number
	--- The size that the nine-patch is stretched to; 0 for the slice's own. Range: 0 or more. Default: `0, 0`.
	nineSize: vector
	--- The size of its picture, before scaling. Read-only.
	size: vector
	--- Where an Aseprite slice is, in the sprite's own space; nil if it is hidden in the frame that shows.
	function sliceRect(self, name: string): { corner: vector, size: vector }?
	--- The point of its picture that is on its place, from the picture's top left.
	function pivotPoint(self): vector
end

--- Is in one of its states at a time, moves between them on conditions, and plays their animations.
declare extern type StateMachine extends Node with
	--- The state that it starts in; else the first.
	start: string
	--- The AnimatedSprite or Animator that plays the states' animations; empty for its parent.
	animates: string
	--- The state that it is in. Setting it goes there, unless it is there already.
	state: string
	--- The state that it was in before; empty in its first. Read-only.
	previousState: string
	--- Seconds since it entered the state. Read-only.
	timeInState: number
	--- Sets a parameter to a number, true or false.
	function setParam(self, name: string, value: number | boolean): ()
	--- A Float's number, or else true or false.
	function getParam(self, name: string): any
	--- Sets a parameter to true.
	function trigger(self, name: string): ()
	--- Goes to a state at once, whatever the conditions say, even the one that it is in.
	function travel(self, state: string): ()
	--- Adds a table's lists of params, states and transitions, each item a table of its attributes.
	function addParts(self, parts: { [string]: any }): ()
end

--- The data of each event that StateMachine sends.
export type StateMachineEvents = {
	--- It is leaving a state. Carries the state's name.
	onStateExited: string,
	--- It is changing state. Carries the names of both states.
	onTransition: { from: string, to: string },
	--- It has entered a state, or its first. Carries the state's name.
	onStateEntered: string,
	--- A state with `onExit` or `onEnter` was left or entered. Carries that name.
	onStateEvent: string,
}

--- A body that nothing pushes: a wall, a floor, or a platform that a script moves.
declare extern type StaticBody extends Node with
	--- The layers that it is on. Default: `1`.
	collisionLayer: Layers
	--- The layers that it meets. Two bodies meet only if each one's mask has a layer of the other. Default: `all`.
	collisionMask: Layers
	--- How much its surface grips: 0 is ice. Range: 0 to 1000. Default: `0.6`.
	friction: number
	--- How much it bounces, from 0 to 1. Range: 0 to 1. Default: `0`.
	restitution: number
	--- Kilograms for each square metre. Range: 0 to 1000000. Default: `1`.
	density: number
	--- A `.material.xml` file, which replaces its friction, restitution and density.
	material: string
	--- The bodies that it touches, the Areas that it is in and, for an Area, the bodies in it.
	function touching(self): { Node }
end

--- The data of each event that StaticBody sends.
export type StaticBodyEvents = {
	--- It has met another body or, for an Area, one has entered it. Carries the collision.
	onCollisionEnter: Collision,
	--- It has parted from another body or, for an Area, one has left it. Carries the collision.
	onCollisionExit: Collision,
	--- It has entered an Area. Carries the collision.
	onAreaEnter: Collision,
	--- It has left an Area. Carries the collision.
	onAreaExit: Collision,
}

--- A box to type one line of text in.
declare extern type TextField extends Node with
	--- What it holds.
	text: string
	--- What it says while it is empty and does not have the focus.
	placeholder: string
	--- The most code points that the player can put in it; 0 for any number. Default: `0`.
	maxLength: number
	--- Where the text lies while it fits. Default: `Auto`.
	textAlign: TextAlign
	--- In pixels; 0 for its natural width. Range: 0 to 1000000. Default: `0`.
	width: number
	--- In pixels; 0 for its natural height. Range: 0 to 1000000. Default: `0`.
	height: number
	--- The point or edge of its parent that it keeps to. Default: `Top_Left`.
	anchor: Anchor
	--- How far a stretching anchor stays from the parent's edges. Range: -1000000 to 1000000. Default: `0`.
	margin: number
	--- In a row or column, it takes an equal share of the room that the others leave. Default: `false`.
	expand: boolean
	--- From its edge to what it holds; negative for the theme's. Range: 1000000 or less. Default: `-1`.
	padding: number
	--- Between the things that it holds; negative for the theme's. Range: 1000000 or less. Default: `-1`.
	spacing: number
	--- Pixels to the em; 0 for the theme's. Range: 0 to 4096. Default: `0`.
	textSize: number
	--- It and the controls in it take no input, and look dim. Default: `false`.
	disabled: boolean
	--- It takes the focus whenever it appears. Default: `false`.
	autofocus: boolean
	--- Keys and gamepads can reach it. Without this, only the pointer works it. Default: `true`.
	focusable: boolean
	--- It has no fill or border, and none of the theme's padding. Default: `false`.
	bare: boolean
	--- A TrueType, OpenType or BMFont file; empty for the theme's font.
	font: string
	--- A `.theme.xml` file for it and the controls in it.
	theme: string
	--- An image to draw instead of the theme's fill and border.
	texture: string
	--- The edges of `texture` that do not stretch, in pixels: left, top, right and bottom.
	patchMargins: { any }
	--- Its width and height in the last layout. Read-only.
	size: vector
	--- Its top left in the last layout, in the game's pixels. Read-only.
	screenPosition: vector
	--- The pointer is on it, and a click would reach it. Read-only.
	hovered: boolean
	--- It has the focus.
	focused: boolean
	--- The part of its text that is selected. Read-only.
	selectedText: string
	--- How many code points are before the caret. Read-only.
	caret: number
	--- Selects all its text.
	function selectAll(self): ()
end

--- The data of each event that TextField sends.
export type TextFieldEvents = {
	--- It gained or lost the focus. Carries whether it has it.
	onFocusChanged: boolean,
	--- The player cancelled. While this is listened to, Escape does not quit.
	onBackPressed: nil,
	--- The player changed its text. Carries the text.
	onChanged: string,
	--- The player pressed Enter. Carries the text.
	onSubmitted: string,
}

--- The tilemap layers of an Aseprite file: their tiles, and collision from the tiles' properties.
declare extern type TileMap extends Node with
	--- An Aseprite file with tilesets.
	tilemap: string
	--- The frame that its tiles come from, counted from 0. Range: 0 or more. Default: `0`.
	frame: number
	--- The layers or groups to build, separated by commas; empty for those that are visible.
	layers: string
	--- Tiles with collision properties become bodies. Default: `true`.
	tileCollision: boolean
	--- Plays the file's frames in a loop. Collision stays as it is in `frame`. Default: `false`.
	animate: boolean
	--- The tag whose frames it plays; empty for all of them.
	tag: string
	--- The collision layers that its bodies are on. Default: `1`.
	collisionLayer: Layers
	--- The collision layers that its bodies meet. Default: `all`.
	collisionMask: Layers
	--- How much its solid tiles grip. Range: 0 or more. Default: `0.6`.
	friction: number
	--- How much its solid tiles bounce things back, from 0 to 1. Range: 0 to 1. Default: `0`.
	restitution: number
	--- The frame that shows, from 0. Read-only.
	shownFrame: number
	--- The column and row under a point of the world, as a vector; nil off the grid.
	function cellAt(self, layer: string, point: vector): vector?
	--- The name of the topmost layer with a tile under a point of the world, or nil.
	function layerAt(self, point: vector): string?
	--- The tile under a point of the world, or 0. With nil for the layer, the topmost tile there.
	function tileAt(self, layer: string?, point: vector): number
	--- A property of the tile that `tileAt` gives, or nil.
	function propertyAt(self, layer: string?, point: vector, name: string): any
	--- The middle of a cell, in the world.
	function cellCenter(self, layer: string, column: number, row: number): vector
	--- The tile in a cell: 0 if it is empty, nil off the grid.
	function getTile(self, layer: string, column: number, row: number): number?
	--- Changes a cell in every frame; 0 empties it. Collision follows at the next step. False off the grid.
	function setTile(self, layer: string, column: number, row: number, tile: number): boolean
	--- Paints a terrain on a cell, or erases it for nil, and fits its neighbours to it. False off the grid.
	function setTerrain(self, layer: string, column: number, row: number, terrain: string?): boolean
	--- A tile's own property, else its tileset's, else nil.
	function propertyOf(self, layer: string, tile: number, name: string): any
	--- What a tile is to bodies.
	function collisionOf(self, layer: string, tile: number): "solid" | "one-way" | "area" | "none"
	--- The name of the Area that a tile is part of, or nil.
	function areaOf(self, layer: string, tile: number): string?
	--- The tile of a terrain that best fits the neighbours of a mask; nil if the layer has no such terrain.
	function terrainTile(self, layer: string, terrain: string, mask: number): number?
	--- The terrain that a tile belongs to, or nil.
	function terrainOf(self, layer: string, tile: number): string?
	--- The names of its layers, bottom first.
	function layerNames(self): { string }
	--- Adds an empty layer over the others, or in place of one of that name. `tileset` counts from 0.
	function addLayer(self, name: string, columns: number, rows: number, tileset: number?): ()
	--- The names of a layer's terrains.
	function terrains(self, layer: string): { string }
end

--- Draws one layer of a TileMap, which makes these nodes itself.
declare extern type TileMapLayer extends Node with
	--- Cells across, from column 0. Read-only.
	columns: number
	--- Cells down, from row 0. Read-only.
	rows: number
	--- The size of a cell, before scaling. Read-only.
	tileSize: vector
end

--- A map made in Tiled: its layers, objects and collision.
declare extern type TiledMap extends Node with
	--- The map's `.tmx` or `.tmj` file.
	map: string
	--- The layers or groups in which every tile and object is solid, separated by commas.
	solidLayers: { string }
	--- Makes a node for each entity or object. Default: `true`.
	spawnEntities: boolean
	--- Outlines the entities that have no component, tile or text to show them. Default: `false`.
	markEntities: boolean
	--- Draws the level's background colour and image. Default: `true`.
	background: boolean
	--- Blends the pixels of tiles when they are scaled, instead of keeping them crisp. Default: `false`.
	smoothTiles: boolean
	--- Scrolls layers at their own speeds. Default: `true`.
	parallax: boolean
	--- Makes collision from what the file says about its tiles and objects. Default: `true`.
	tileCollision: boolean
	--- The collision layers that its bodies are on. Default: `1`.
	collisionLayer: Layers
	--- The collision layers that its bodies meet. Default: `all`.
	collisionMask: Layers
	--- How much its ground grips. Range: 0 or more. Default: `0.6`.
	friction: number
	--- How much things bounce off its ground. Range: 0 or more. Default: `0`.
	restitution: number
	--- The corner of what it shows, in its own space. Read-only.
	topLeft: vector
	--- The size of what it shows. Read-only.
	size: vector
	--- The node of the entity with this id, or nil.
	function findEntity(self, id: string): Node?
	--- The living nodes of its entities of one class, or of all for nil.
	function entities(self, class: string?): { Node }
	--- What the file says about the entity that a node was spawned for, or nil.
	function entityOf(self, node: Node?): LevelEntity?
	--- The map's custom properties.
	function fields(self): { [string]: any }
end

--- The data of each event that TiledMap sends.
export type TiledMapEvents = {
	--- An entity's node has joined the scene. Carries the node.
	onEntitySpawned: Node,
	--- A property or its file has changed, and the nodes made for that have joined.
	onReloaded: nil,
}

--- A round on-screen button that presses an action. Its place is its middle, and its angle and scale make no difference.
declare extern type TouchButton extends Node with
	--- The action. Of several, separated by commas, the first counts.
	touchActions: string
	--- Its radius in game pixels. Range: 1 or more. Default: `40`.
	touchRadius: number
	--- Its label.
	text: string
	--- A TrueType, OpenType or BMFont file; empty for the built-in font.
	font: string
	--- An image to draw instead of the disc, and as wide.
	texture: string
	--- A tag of that Aseprite file. Its first frame shows, and its last while the button is held.
	tag: string
	--- It takes a finger that slides in, and lets go of one that slides out. Default: `false`.
	slide: boolean
	--- With both above 0, a centred rectangle of this size takes fingers, instead of the circle. Range: 0 or more. Default: `0`.
	zoneWidth: number
	--- With both above 0, a centred rectangle of this size takes fingers, instead of the circle. Range: 0 or more. Default: `0`.
	zoneHeight: number
	--- With both above 0, a centred rectangle of this size takes fingers, instead of the circle. Range: 0 or more. Default: `0, 0`.
	zone: vector
	--- When it is drawn. Default: `Touch_Screens`.
	touchVisibility: TouchVisibility
	--- The left mouse button works it too. Default: `true`.
	touchMouse: boolean
	--- Its colour. Default: `#ffffff`.
	touchColor: string
	--- How strongly it is drawn while nothing holds it. Range: 0 to 1. Default: `0.5`.
	touchOpacity: number
	--- Whether a finger or the mouse holds it. Read-only.
	held: boolean
end

--- The data of each event that TouchButton sends.
export type TouchButtonEvents = {
	--- A finger or the mouse has taken hold of it.
	onPressed: nil,
	--- It has been let go.
	onReleased: nil,
}

--- A ribbon that its parent leaves behind as it moves: a sword's swing, a comet's tail, a track.
declare extern type Trail2D extends Node with
	--- It is being laid. Otherwise what there is dies away. Default: `true`.
	emitting: boolean
	--- The seconds that each part of it lasts. Range: 0.01 or more. Default: `0.4`.
	lifetime: number
	--- The pixels that its parent must move before it gains a point. Range: 0.1 or more. Default: `4`.
	minDistance: number
	--- Its thickness where it is new. Range: 0 or more. Default: `4`.
	lineWidth: number
	--- Its thickness where it dies. Range: 0 or more. Default: `0`.
	endWidth: number
	--- Its colour where it is new. Default: `#ffffff`.
	lineColor: string
	--- Its colour where it dies. Default: `#ffffff`.
	endColor: string
	--- How it turns corners. Default: `Sharp`.
	joint: LineJoint
	--- Its ends are half discs, rather than cut square. Default: `false`.
	roundCaps: boolean
	--- An image that lies along it from its new end, multiplied by its colour.
	texture: string
	--- How the image lies. Default: `Stretch`.
	textureMode: LineTextureMode
	--- How many living points it has. Read-only.
	pointCount: number
	--- Removes what has been laid, as after a teleport.
	function clear(self): ()
end

--- An on-screen stick that pushes four actions. Its place is its middle, and its angle and scale make no difference.
declare extern type VirtualJoystick extends Node with
	--- The actions for left, right, up and down, separated by commas. Any may be blank.
	touchActions: string
	--- How far a finger goes for a full push, in game pixels. Range: 1 or more. Default: `64`.
	touchRadius: number
	--- The part of the radius in which it pushes nothing. Range: 0 to 0.95. Default: `0.2`.
	deadzone: number
	--- Its middle moves to where the finger came down, until that lifts. Default: `false`.
	floating: boolean
	--- With both above 0, a centred rectangle of this size takes fingers, instead of the circle. Range: 0 or more. Default: `0`.
	zoneWidth: number
	--- With both above 0, a centred rectangle of this size takes fingers, instead of the circle. Range: 0 or more. Default: `0`.
	zoneHeight: number
	--- With both above 0, a centred rectangle of this size takes fingers, instead of the circle. Range: 0 or more. Default: `0, 0`.
	zone: vector
	--- When it is drawn. Default: `Touch_Screens`.
	touchVisibility: TouchVisibility
	--- The left mouse button works it too. Default: `true`.
	touchMouse: boolean
	--- Its colour. Default: `#ffffff`.
	touchColor: string
	--- How strongly it is drawn while nothing holds it. Range: 0 to 1. Default: `0.5`.
	touchOpacity: number
	--- Whether a finger or the mouse holds it. Read-only.
	held: boolean
	--- Where it is pushed; no longer than 1. Read-only.
	direction: vector
end

--- A binary world: its levels' tiles, spikes, spawners and camera zones.
declare extern type WorldMap extends Node with
	--- The world's file.
	world: string
	--- The id of the only level to show, at the node's place; empty for all, each at its own.
	level: string
	--- An image of six tiles in a row: a wall, spikes that point up, right, down and left, and the top of the ground. Empty for plain ones.
	tileset: string
	--- Makes each level a CameraZone. Default: `true`.
	cameraZones: boolean
	--- Makes a node for each entity or object. Default: `true`.
	spawnEntities: boolean
	--- Outlines the entities that have no component, tile or text to show them. Default: `false`.
	markEntities: boolean
	--- Draws the level's background colour and image. Default: `true`.
	background: boolean
	--- Blends the pixels of tiles when they are scaled, instead of keeping them crisp. Default: `false`.
	smoothTiles: boolean
	--- Scrolls layers at their own speeds. Default: `true`.
	parallax: boolean
	--- Makes collision from what the file says about its tiles and objects. Default: `true`.
	tileCollision: boolean
	--- The collision layers that its bodies are on. Default: `1`.
	collisionLayer: Layers
	--- The collision layers that its bodies meet. Default: `all`.
	collisionMask: Layers
	--- How much its ground grips. Range: 0 or more. Default: `0.6`.
	friction: number
	--- How much things bounce off its ground. Range: 0 or more. Default: `0`.
	restitution: number
	--- The corner of what it shows, in its own space. Read-only.
	topLeft: vector
	--- The size of what it shows. Read-only.
	size: vector
	--- The node of the entity with this id, or nil.
	function findEntity(self, id: string): Node?
	--- The living nodes of its entities of one class, or of all for nil.
	function entities(self, class: string?): { Node }
	--- What the file says about the entity that a node was spawned for, or nil.
	function entityOf(self, node: Node?): LevelEntity?
end

--- The data of each event that WorldMap sends.
export type WorldMapEvents = {
	--- An entity's node has joined the scene. Carries the node.
	onEntitySpawned: Node,
	--- A property or its file has changed, and the nodes made for that have joined.
	onReloaded: nil,
}

--- Where something lies in the room that it has.
export type Align = "Start" | "Center" | "End" | "Stretch"

--- The point of its parent that a control keeps to, or the edge that it stretches along.
export type Anchor = "Top_Left" | "Top" | "Top_Right" | "Left" | "Center" | "Right" | "Bottom_Left" | "Bottom" | "Bottom_Right" | "Full" | "Top_Wide" | "Bottom_Wide" | "Left_Tall" | "Right_Tall"

--- Which way an elbow bends. A mirrored character's is mirrored too.
export type Bend = "positive" | "negative"

--- How a colour is mixed with what is already drawn.
export type BlendMode = "Blend" | "Add" | "Multiply" | "Modulate" | "None"

--- How a change speeds up and slows down. `In` curves start gently, and `Out` curves end gently.
export type Ease = "Linear" | "InQuad" | "OutQuad" | "InOutQuad" | "InCubic" | "OutCubic" | "InOutCubic" | "InSine" | "OutSine" | "InOutSine" | "InExpo" | "OutExpo" | "InOutExpo" | "InBack" | "OutBack" | "InOutBack" | "OutElastic" | "OutBounce"

--- Where a `ProgressBar`'s fill grows to.
export type FillDirection = "Right" | "Left" | "Up" | "Down"

--- How a camera closes the gap to its target.
export type FollowMode = "Snap" | "Exponential" | "SmoothDamp" | "Linear"

--- How a `Joint` holds its bodies.
export type JointKind = "Revolute" | "Distance" | "Prismatic" | "Weld" | "Wheel"

--- A key, by its place on a US keyboard, whatever the layout in use.
export type Key = "A" | "B" | "C" | "D" | "E" | "F" | "G" | "H" | "I" | "J" | "K" | "L" | "M" | "N" | "O" | "P" | "Q" | "R" | "S" | "T" | "U" | "V" | "W" | "X" | "Y" | "Z" | "Num0" | "Num1" | "Num2" | "Num3" | "Num4" | "Num5" | "Num6" | "Num7" | "Num8" | "Num9" | "F1" | "F2" | "F3" | "F4" | "F5" | "F6" | "F7" | "F8" | "F9" | "F10" | "F11" | "F12" | "Enter" | "Escape" | "Backspace" | "Tab" | "Space" | "Insert" | "Delete" | "Home" | "End" | "PageUp" | "PageDown" | "Left" | "Right" | "Up" | "Down" | "Minus" | "Equals" | "LeftBracket" | "RightBracket" | "Backslash" | "Semicolon" | "Apostrophe" | "Grave" | "Comma" | "Period" | "Slash" | "CapsLock" | "NumLock" | "ScrollLock" | "PrintScreen" | "Pause" | "Keypad0" | "Keypad1" | "Keypad2" | "Keypad3" | "Keypad4" | "Keypad5" | "Keypad6" | "Keypad7" | "Keypad8" | "Keypad9" | "KeypadDivide" | "KeypadMultiply" | "KeypadMinus" | "KeypadPlus" | "KeypadEnter" | "KeypadPeriod" | "LeftCtrl" | "LeftShift" | "LeftAlt" | "LeftSuper" | "RightCtrl" | "RightShift" | "RightAlt" | "RightSuper"

--- The pattern that a container's children follow.
export type Layout = "None" | "Row" | "Column" | "Grid"

--- The form of a `Light2D`.
export type LightKind = "Point" | "Spot"

--- How a line turns a corner.
export type LineJoint = "Sharp" | "Round"

--- How a texture lies along a line.
export type LineTextureMode = "Stretch" | "Tile"

--- A mouse button. A wheel direction is down only for the step in which the wheel turns.
export type MouseButton = "Left" | "Middle" | "Right" | "Back" | "Forward" | "WheelUp" | "WheelDown" | "WheelLeft" | "WheelRight"

--- What the particles of a `ParticleEmitter` are drawn as.
export type ParticleShape = "Circle" | "Ellipse" | "Rectangle" | "Pixel" | "Line" | "Texture" | "Custom"

--- The order that an animation's frames play in.
export type PlayMode = "Forward" | "Reverse" | "PingPong" | "PingPongReverse"

--- When a node updates.
export type ProcessMode = "Inherit" | "Pausable" | "WhenPaused" | "Always" | "Disabled"

--- The form of a `CollisionShape` or a LightOccluder.
export type ShapeKind = "Rectangle" | "Circle" | "Capsule" | "Polygon" | "Segment"

--- Where lines lie in the width that they have.
export type TextAlign = "Auto" | "Left" | "Center" | "Right"

--- When a touch control is drawn. It works whether it is drawn or not.
export type TouchVisibility = "Touch_Screens" | "Always" | "Never"

--- How the screen is covered. It is uncovered in the same way, backwards.
export type TransitionKind = "None" | "Fade" | "Wipe_Left" | "Wipe_Right" | "Wipe_Up" | "Wipe_Down" | "Circle"
