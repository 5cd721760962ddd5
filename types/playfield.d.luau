-- Types of Playfield's script API, for luau-lsp and other checkers. docs/scripting.md says what each does.

export type Task = { cancel: () -> () }

-- What a node's kind and its scripts add is reached through the indexer.
declare extern type Node with
	name: string
	x: number
	y: number
	position: vector
	worldPosition: vector
	rotation: number
	scaleX: number
	scaleY: number
	scale: vector
	visible: boolean
	layer: number
	zIndex: number
	ySort: boolean
	tint: string
	opacity: number
	shader: string
	kind: string
	path: string
	parent: Node
	component: string?
	leaving: boolean
	[string]: any

	function find(self, path: string): Node?
	function children(self): { Node }
	function remove(self): ()
	function reparent(self, parent: Node?): ()
	function isAlive(self): boolean
	function isInGroup(self, group: string): boolean
	function addToGroup(self, group: string): ()
	function removeFromGroup(self, group: string): ()
	function toWorld(self, point: vector): vector
	function toLocal(self, point: vector): vector
	function teleport(self, x: number, y: number): ()
	function shaderParam(self, name: string): any
	function setShaderParam(self, name: string, value: number | vector | string | { number }): ()
	function script(self, name: string?): any
	function addScript(self, name: string, props: { [string]: any }?): any
end

-- What every `self` has. A global's `node` is nil.
export type Script = {
	node: Node,
	emit: (self: any, event: string, data: any) -> (),
	after: (self: any, seconds: number, callback: () -> ()) -> Task,
	every: (self: any, seconds: number, callback: () -> ()) -> Task,
	start: (self: any, body: (...any) -> (), ...any) -> (),
	listen: (self: any, source: any, event: string, callback: (source: Node?, data: any) -> ()) -> Task,
}

declare scene: {
	name: string,
	root: Node,
	camera: Node?,
	data: any,
	paused: boolean,
	background: string?,
	lighting: boolean,
	ambient: string,
	bodyShadows: boolean,
	spawn: (component: string, parent: Node?, x: number?, y: number?) -> Node,
	create: (kind: string, parent: Node?, properties: { [string]: any }?) -> Node,
	find: (name: string) -> Node?,
	group: (name: string) -> { Node },
	instances: (component: string) -> { Node },
	removeInstance: (root: Node) -> (),
	toScreen: (point: vector) -> vector,
	toWorld: (point: vector) -> vector,
}

export type Transition = "None" | "Fade" | "Wipe_Left" | "Wipe_Right" | "Wipe_Up" | "Wipe_Down" | "Circle"
export type SwitchOptions = { transition: Transition?, time: number?, color: string?, loading: (string | boolean)?, data: any }

declare game: {
	name: string,
	width: number,
	height: number,
	step: number,
	time: number,
	fullscreen: boolean,
	vsync: boolean,
	locale: string,
	locales: () -> { string },
	translate: (key: string, values: { [any]: any }?) -> string,
	timeScale: number,
	hitStop: (seconds: number) -> (),
	scenes: () -> { string },
	nextScene: string?,
	loadingProgress: number,
	switchScene: (name: string, options: SwitchOptions?) -> boolean,
	pushScene: (name: string, options: { data: any }?) -> boolean,
	popScene: () -> (),
	save: (slot: (string | number)?, globals: { string }?) -> boolean,
	load: (slot: (string | number)?) -> boolean,
	loadPrevious: (slot: (string | number)?) -> boolean,
	readSave: (slot: (string | number)?) -> { [string]: any }?,
	hasSave: (slot: (string | number)?) -> boolean,
	hasPreviousSave: (slot: (string | number)?) -> boolean,
	deleteSave: (slot: (string | number)?) -> boolean,
	saves: () -> { string },
	quit: () -> (),
}

export type Touch = { id: number, position: vector, start: vector, justPressed: boolean }

declare input: {
	pressed: (action: string, player: number?) -> boolean,
	justPressed: (action: string, player: number?) -> boolean,
	justReleased: (action: string, player: number?) -> boolean,
	strength: (action: string, player: number?) -> number,
	axis: (negative: string, positive: string, player: number?) -> number,
	vector: (left: string, right: string, up: string, down: string, player: number?) -> vector,
	touches: () -> { Touch },
	gamepads: number,
	rumble: (strong: number, weak: number, seconds: number, player: number?) -> (),
	actions: () -> { string },
	bindings: (action: string) -> { string },
	setBindings: (action: string, bindings: { string }) -> boolean,
	resetBindings: (action: string?) -> (),
	bindingName: (binding: string?) -> string,
	actionsBoundTo: (binding: string) -> { string },
	captureBinding: (action: string, index: number?) -> boolean,
	cancelCapture: () -> (),
	capturing: string?,
	saveBindings: () -> boolean,
	loadBindings: () -> boolean,
	keyDown: (key: string) -> boolean,
	keyJustPressed: (key: string) -> boolean,
	mouseDown: (button: string) -> boolean,
	mouseJustPressed: (button: string) -> boolean,
	mousePosition: () -> vector,
	text: () -> string,
}

declare ui: {
	focused: () -> Node?,
	underPointer: () -> Node?,
	isTyping: () -> boolean,
}

declare players: {
	count: number,
	max: number,
	joining: boolean,
	add: (device: "keyboard" | number) -> number?,
	remove: (player: number) -> boolean,
	device: (player: number) -> ("keyboard" | number)?,
	area: (player: number) -> { corner: vector, size: vector }?,
}

-- Collision layers: "all", "1 3", 2 or { 1, 3 }.
export type Layers = string | number | { number }
export type Hit = { body: Node, shape: Node?, point: vector, normal: vector, fraction: number }
export type Collision = { body: Node, other: Node, shape: Node?, otherShape: Node?, point: vector, normal: vector }

declare physics: {
	gravity: vector,
	debug: boolean,
	queryPoint: (point: vector, mask: Layers?) -> { Node },
	queryRect: (corner: vector, size: vector, mask: Layers?) -> { Node },
	queryCircle: (center: vector, radius: number, mask: Layers?) -> { Node },
	queryShape: (shape: Node, mask: Layers?) -> { Node },
	castRay: (from: vector, to: vector, mask: Layers?, exclude: Node?) -> Hit?,
	castShape: (shape: Node, motion: vector, mask: Layers?) -> Hit?,
}

export type SoundSettings = {
	bus: string?,
	volume: number?,
	pitch: number?,
	pan: number?,
	position: vector?,
	maxDistance: number?,
	attenuation: number?,
}
export type MusicSettings = {
	bus: string?,
	volume: number?,
	pitch: number?,
	pan: number?,
	loop: boolean?,
	fadeIn: number?,
	fadeOut: number?,
	layers: { { name: string?, sound: string, volume: number? } }?,
}

declare audio: {
	play: (sound: string, settings: SoundSettings?) -> (),
	playMusic: (sound: string, settings: MusicSettings?) -> (),
	stopMusic: (seconds: number?) -> (),
	pauseMusic: () -> (),
	resumeMusic: () -> (),
	seekMusic: (seconds: number) -> (),
	fadeMusicLayer: (name: string, volume: number, seconds: number?) -> (),
	music: () -> string?,
	musicPlayhead: () -> number,
	buses: () -> { string },
	busVolume: (bus: string) -> number,
	setBusVolume: (bus: string, volume: number) -> (),
	busPan: (bus: string) -> number,
	setBusPan: (bus: string, pan: number) -> (),
	busMuted: (bus: string) -> boolean,
	setBusMuted: (bus: string, muted: boolean) -> (),
	-- An effect is named by its kind, or by its place from 1.
	effect: (bus: string, effect: string | number) -> { [string]: any },
	setEffect: (bus: string, effect: string | number, settings: { [string]: any }) -> (),
}

export type Achievement = { name: string, title: string, description: string, hidden: boolean, unlocked: boolean }

declare steam: {
	connected: boolean,
	unlock: (achievement: string) -> boolean,
	lock: (achievement: string) -> boolean,
	isUnlocked: (achievement: string) -> boolean,
	achievements: () -> { Achievement },
	stat: (name: string) -> number,
	setStat: (name: string, value: number) -> (),
	addStat: (name: string, amount: number?) -> number,
}

export type DialogueValue = number | string | boolean
export type DialogueState = { variables: { [string]: DialogueValue }, visits: { [string]: number }, seen: string }

declare dialogue: {
	variable: (name: string) -> any,
	setVariable: (name: string, value: DialogueValue?) -> (),
	visits: (node: string) -> number,
	setVisits: (node: string, count: number) -> (),
	state: () -> DialogueState,
	restore: (state: DialogueState?) -> (),
}

declare draw: {
	line: (from: vector, to: vector, color: string?, width: number?) -> (),
	rect: (corner: vector, size: vector, color: string?, filled: boolean?) -> (),
	circle: (center: vector, radius: number, color: string?, filled: boolean?) -> (),
	text: (at: vector, text: string | number, color: string?, size: number?) -> (),
	gizmos: (node: Node?) -> (),
}

declare color: {
	rgb: (red: number, green: number, blue: number, alpha: number?) -> string,
	channels: (color: string) -> (number, number, number, number),
	mix: (from: string, to: string, part: number) -> string,
}

-- Each gives the type that the prop has on `self`.
declare prop: {
	number: (default: number?, min: number?, max: number?) -> number,
	int: (default: number?, min: number?, max: number?) -> number,
	color: (default: string?) -> string,
	enum: (names: { string }, default: string?) -> string,
	node: (path: string?, kind: string?) -> Node,
	scene: (default: string?) -> string,
	image: (default: string?) -> string,
	animation: (default: string?) -> string,
	component: (default: string?) -> string,
	sound: (default: string?) -> string,
	file: (default: string?) -> string,
	data: (default: string?) -> any,
}

export type Ease =
	| "Linear"
	| "InQuad"
	| "OutQuad"
	| "InOutQuad"
	| "InCubic"
	| "OutCubic"
	| "InOutCubic"
	| "InSine"
	| "OutSine"
	| "InOutSine"
	| "InExpo"
	| "OutExpo"
	| "InOutExpo"
	| "InBack"
	| "OutBack"
	| "InOutBack"
	| "OutElastic"
	| "OutBounce"

declare extern type Tween with
	function to(self, values: { [string]: any }, seconds: number, ease: Ease?): Tween
	function by(self, offsets: { [string]: any }, seconds: number, ease: Ease?): Tween
	function from(self, values: { [string]: any }, seconds: number, ease: Ease?): Tween
	function delay(self, seconds: number): Tween
	function call(self, callback: () -> ()): Tween
	function also(self, offset: number?): Tween
	function on(self, target: any): Tween
	function loop(self, times: number?): Tween
	function yoyo(self, times: number?): Tween
	function speed(self, speed: number): Tween
	function realTime(self): Tween
	function onEnd(self, callback: (finished: boolean) -> ()): Tween
	function cancel(self): Tween
	function isRunning(self): boolean
	function wait(self): boolean?
end

-- The target is a node, or a script's `self`.
declare function tween(target: any): Tween
declare function ease(curve: Ease, part: number): number

declare assets: { data: (path: string) -> any }
declare globals: { [string]: any }
declare function wait(seconds: number?): ()
declare function waitFor(source: any, event: string): any
