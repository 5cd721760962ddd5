-- A script with no annotations has no type errors.

local Player = {}

function Player:ready()
	self.sprite = self.node:find("Sprite")
	scene.find("Hero"):find("Sprite"):play("run")
	scene.find("Enemy"):hit(3)
	scene.create("Label", nil, { text = "Hi" }).fontSize = 12
end

function Player:update(dt)
	local body = self.node
	if body.onFloor and input.justPressed("jump") then
		body.velocity = vector.create(input.axis("left", "right") * 120, -300)
	end
	body:move(dt)
	if scene.find("Boss") == nil or scene.find("Hero").y > 900 then
		game.switchScene("Credits")
	end
end

function Player:onTouch(_source, data)
	scene.spawn("components/spark.component.xml", nil, self.node.x, self.node.y).velocity = vector.zero
	data.other:remove()
end

return Player
