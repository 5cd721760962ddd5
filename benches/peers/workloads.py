"""The benchmark's workloads, each written out for Playfield, Godot 3 and LÖVE.

Every engine gets the same pictures, counts, positions and rules, in the form its own
users would write them.
"""

import base64
import json
import random
import struct
import zlib
from collections.abc import Callable
from pathlib import Path

WIDTH, HEIGHT = 1280, 720
SPRITES, SCRIPTED, BODIES, NODES, MAP_SIDE = 20_000, 10_000, 2_000, 50_000, 512


def write(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())


def png(width: int, height: int, pixel: Callable[[int, int], tuple[int, ...]]) -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    rows = b"".join(b"\0" + b"".join(bytes(pixel(x, y)) for x in range(width)) for y in range(height))
    header = struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def ball(x: int, y: int) -> tuple[int, ...]:
    """A 16 px disc with a soft edge: opaque, clear and partly clear pixels."""
    edge = 8 - ((x - 7.5) ** 2 + (y - 7.5) ** 2) ** 0.5
    return 255, 60 + 12 * x, 40 + 12 * y, max(0, min(255, int(edge * 128)))


def tile(x: int, y: int) -> tuple[int, ...]:
    """Four 16 px tiles in a row; the last two have holes."""
    hole = x >= 32 and (x + y) % 4 == 0
    return 40 + 3 * x, 200 - 8 * y, 90, 0 if hole else 255


def spots(count: int) -> list[tuple[int, int, int, int]]:
    """Positions and velocities."""
    rng = random.Random(1)
    return [
        (rng.randrange(WIDTH), rng.randrange(HEIGHT), rng.randrange(-200, 200), rng.randrange(-200, 200))
        for _ in range(count)
    ]


def drops() -> list[tuple[int, int]]:
    return [(45 + i % 80 * 15 + i // 80 % 2 * 4, 660 - i // 80 * 15) for i in range(BODIES)]


WALLS = [(640, 700, 1280, 40), (10, 0, 20, 1440), (1270, 0, 20, 1440)]


def tile_layers() -> list[list[int]]:
    """Three layers of tile numbers, 0 for none: a full one and two half-empty ones."""
    rng = random.Random(2)
    choices = [(1, 2), (0, 3), (0, 4)]
    return [[rng.choice(pair) for _ in range(MAP_SIDE * MAP_SIDE)] for pair in choices]


def playfield(name: str, folder: Path) -> None:
    nodes: list[str] = []
    if name == "sprites":
        nodes = [f'<node kind="Sprite" x="{x}" y="{y}" texture="assets/ball.png"/>' for x, y, _, _ in spots(SPRITES)]
    elif name in ("scripts", "bunnymark"):
        nodes = [
            f'<node kind="Sprite" x="{x}" y="{y}" texture="assets/ball.png"><script name="Bounce">'
            f'<prop name="vx" value="{vx}"/><prop name="vy" value="{vy}"/></script></node>'
            for x, y, vx, vy in spots(SCRIPTED)
        ]
        write(folder / "scripts/Bounce.luau", f"""local Bounce = {{ props = {{ vx = 0, vy = 0 }} }}
function Bounce:update(dt)
	local node = self.node
	local x, y = node.x + self.vx * dt, node.y + self.vy * dt
	if x < 0 or x > {WIDTH} then self.vx = -self.vx end
	if y < 0 or y > {HEIGHT} then self.vy = -self.vy end
	node.x, node.y = x, y
end
return Bounce
""")
    elif name == "physics":
        nodes = [
            f'<node kind="StaticBody" x="{x}" y="{y}"><node kind="CollisionShape" width="{w}" height="{h}"/></node>'
            for x, y, w, h in WALLS
        ] + [
            f'<node kind="DynamicBody" x="{x}" y="{y}"><node kind="CollisionShape" shape="Circle" radius="6"/></node>'
            for x, y in drops()
        ]
    elif name == "tilemap":
        layers = "".join(
            f'<layer id="{i + 1}" name="L{i}" width="{MAP_SIDE}" height="{MAP_SIDE}"><data encoding="base64">'
            f'{base64.b64encode(struct.pack(f"<{len(cells)}I", *cells)).decode()}</data></layer>'
            for i, cells in enumerate(tile_layers())
        )
        write(folder / "assets/map.tmx",
              f'<map version="1.10" orientation="orthogonal" width="{MAP_SIDE}" height="{MAP_SIDE}" tilewidth="16" '
              'tileheight="16"><tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="4" columns="4">'
              f'<image source="tiles.png" width="64" height="16"/></tileset>{layers}</map>')
        write(folder / "scripts/Pan.luau",
              "local Pan = {}\nfunction Pan:update(dt)\n\tself.node.x += 3\n\tself.node.y += 2\nend\nreturn Pan\n")
        nodes = ['<node kind="TiledMap" map="assets/map.tmx"/>',
                 '<node kind="Camera" x="640" y="360"><script name="Pan"/></node>']
    elif name == "load":
        for group in range(NODES // 100):
            children = "".join(f'<node kind="Sprite" name="S{i}" x="{i}" y="{group}" rotation="{i}"/>\n' for i in range(99))
            nodes.append(f'<node kind="Node2D" name="G{group}" x="{group}">\n{children}</node>')
    write(folder / "assets/ball.png", png(16, 16, ball))
    write(folder / "assets/tiles.png", png(64, 16, tile))
    write(folder / "scenes/Main.scene.xml", '<scene formatVersion="13" name="Main">\n' + "\n".join(nodes) + "\n</scene>\n")
    write(folder / "project.xml",
          f'<project formatVersion="13" name="{name}" width="{WIDTH}" height="{HEIGHT}" vsync="false" '
          'textureFilter="Pixel" pixelsPerMeter="100" gravityY="980">\n'
          '  <scene name="Main" path="scenes/Main.scene.xml"/>\n</project>\n')


GODOT_BODIES = {
    "sprites": """
	for s in data:
		var n = Sprite.new()
		n.texture = ball
		n.position = Vector2(s[0], s[1])
		add_child(n)
""",
    "scripts": """
	var bounce = load("res://bounce.gd")
	for s in data:
		var n = bounce.new()
		n.texture = ball
		n.position = Vector2(s[0], s[1])
		n.v = Vector2(s[2], s[3])
		add_child(n)
""",
    "physics": """
	for s in data:
		var wall = s.size() == 4
		var body = StaticBody2D.new() if wall else RigidBody2D.new()
		var holder = CollisionShape2D.new()
		holder.shape = RectangleShape2D.new() if wall else CircleShape2D.new()
		if wall:
			holder.shape.extents = Vector2(s[2], s[3]) / 2
		else:
			holder.shape.radius = 6
		body.position = Vector2(s[0], s[1])
		body.add_child(holder)
		add_child(body)
""",
    "tilemap": f"""
	var tiles = TileSet.new()
	var sheet = picture("tiles.png")
	for i in 4:
		tiles.create_tile(i)
		tiles.tile_set_texture(i, sheet)
		tiles.tile_set_region(i, Rect2(i * 16, 0, 16, 16))
	for cells in data:
		var layer = TileMap.new()
		layer.tile_set = tiles
		layer.cell_size = Vector2(16, 16)
		for i in cells.size():
			if cells[i] > 0:
				layer.set_cell(i % {MAP_SIDE}, i / {MAP_SIDE}, int(cells[i]) - 1)
		add_child(layer)
	camera = Camera2D.new()
	camera.position = Vector2(640, 360)
	add_child(camera)
	camera.make_current()
""",
    "load": """
	add_child(load("res://big.tscn").instance())
""",
}
GODOT_BODIES["bunnymark"] = GODOT_BODIES["scripts"]


def peer_data(name: str) -> list[tuple[int, ...]] | list[list[int]]:
    makers = {"sprites": lambda: spots(SPRITES), "scripts": lambda: spots(SCRIPTED), "bunnymark": lambda: spots(SCRIPTED),
              "physics": lambda: WALLS + drops(), "tilemap": tile_layers}
    return makers.get(name, list)()


def godot(name: str, folder: Path) -> None:
    write(folder / "ball.png", png(16, 16, ball))
    write(folder / "tiles.png", png(64, 16, tile))
    write(folder / "data.json", json.dumps(peer_data(name)))
    write(folder / "project.godot", f"""config_version=4
[application]
run/main_scene="res://main.tscn"
[display]
window/size/width={WIDTH}
window/size/height={HEIGHT}
window/vsync/use_vsync=false
[memory]
limits/message_queue/max_size_kb=65536
[physics]
2d/default_gravity=980
[rendering]
quality/driver/driver_name="GLES2"
quality/intended_usage/framebuffer_allocation=1
""")
    write(folder / "main.tscn", '[gd_scene load_steps=2 format=2]\n[ext_resource path="res://main.gd" type="Script" id=1]\n'
                                '[node name="Main" type="Node2D"]\nscript = ExtResource( 1 )\n')
    write(folder / "bounce.gd", f"""extends Sprite
var v := Vector2()
func _process(dt):
	var p := position + v * float(dt)
	if p.x < 0 or p.x > {WIDTH}: v.x = -v.x
	if p.y < 0 or p.y > {HEIGHT}: v.y = -v.y
	position = p
""")
    write(folder / "main.gd", f"""extends Node2D
var left = int(OS.get_environment("FRAMES"))
var camera
func picture(file):
	var image = Image.new()
	image.load(file)
	var texture = ImageTexture.new()
	texture.create_from_image(image, 0)
	return texture
func _process(_dt):
	if camera: camera.position += Vector2(3, 2)
	left -= 1
	if left <= 0:
		print("frames done")
		get_tree().quit()
func _ready():
	var ball = picture("ball.png")
	var file = File.new()
	file.open("res://data.json", File.READ)
	var data = parse_json(file.get_as_text())
{GODOT_BODIES.get(name, "")}""")
    if name == "load":
        lines = ['[gd_scene format=2]\n[node name="Big" type="Node2D"]\n']
        for group in range(NODES // 100):
            lines.append(f'[node name="G{group}" type="Node2D" parent="."]\nposition = Vector2( {group}, 0 )\n')
            lines += [f'[node name="S{i}" type="Sprite" parent="G{group}"]\nposition = Vector2( {i}, {group} )\nrotation = {i / 57.3:.4f}\n'
                      for i in range(99)]
        write(folder / "big.tscn", "\n".join(lines))


LOVE_BOUNCE = f"""
function update(dt)
  for _, s in ipairs(data) do
    s[1], s[2] = s[1] + s[3] * dt, s[2] + s[4] * dt
    if s[1] < 0 or s[1] > {WIDTH} then s[3] = -s[3] end
    if s[2] < 0 or s[2] > {HEIGHT} then s[4] = -s[4] end
  end
end
"""
LOVE_DRAW = """
local ball = love.graphics.newImage("ball.png")
function draw() for _, s in ipairs(data) do love.graphics.draw(ball, s[1] - 8, s[2] - 8) end end
"""
LOVE_BODIES = {
    "sprites": LOVE_DRAW,
    "bunnymark": LOVE_BOUNCE + LOVE_DRAW,
    "physics": """
love.physics.setMeter(100)
local world = love.physics.newWorld(0, 980)
for _, s in ipairs(data) do
  local shape = s[3] and love.physics.newRectangleShape(s[3], s[4]) or love.physics.newCircleShape(6)
  love.physics.newFixture(love.physics.newBody(world, s[1], s[2], s[3] and "static" or "dynamic"), shape, 1):setFriction(0.6)
end
function update(dt) world:update(dt) end
""",
    "tilemap": f"""
local sheet, quads, x, y = love.graphics.newImage("tiles.png"), {{}}, 0, 0
for i = 1, 4 do quads[i] = love.graphics.newQuad(i * 16 - 16, 0, 16, 16, 64, 16) end
function update() x, y = x + 3, y + 2 end
function draw()
  for _, cells in ipairs(data) do
    for row = math.floor(y / 16), math.floor((y + {HEIGHT}) / 16) do
      for column = math.floor(x / 16), math.floor((x + {WIDTH}) / 16) do
        local quad = quads[cells[row * {MAP_SIDE} + column + 1]]
        if quad then love.graphics.draw(sheet, quad, column * 16 - x, row * 16 - y) end
      end
    end
  end
end
""",
    "start": "function draw() end",
}


def love(name: str, folder: Path) -> None:
    drawn = str(name != "physics").lower()
    write(folder / "ball.png", png(16, 16, ball))
    write(folder / "tiles.png", png(64, 16, tile))
    write(folder / "data.txt", "".join(" ".join(map(str, row)) + "\n" for row in peer_data(name)))
    write(folder / "conf.lua", f"""function love.conf(t)
  t.window.width, t.window.height, t.window.vsync = {WIDTH}, {HEIGHT}, 0
  t.modules.audio, t.modules.sound, t.modules.window, t.modules.graphics = false, false, {drawn}, {drawn}
end
""")
    write(folder / "main.lua", f"""local data = {{}}
for line in love.filesystem.lines("data.txt") do
  local row = {{}}
  for number in line:gmatch("%S+") do row[#row + 1] = tonumber(number) end
  data[#data + 1] = row
end
if love.graphics then love.graphics.setDefaultFilter("nearest") end
{LOVE_BODIES[name]}
function love.run()
  return function()
    for _ = 1, tonumber(os.getenv("FRAMES")) do
      love.event.pump()
      if update then update(1 / 60) end
      if draw then love.graphics.clear(); draw(); love.graphics.present() end
    end
    print("frames done")
    return 0
  end
end
""")
