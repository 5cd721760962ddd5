--!strict
-- What the camera follows. It stays at the height of the last floor, so a jump keeps its landing in sight.

local Focus = { props = { fox = prop.node(".."), highestJump = 58, lookDown = 40 } }
type Self = Script & typeof(Focus.props) & { floor: number }

function Focus.ready(self: Self)
	self.floor = self.fox.y
end

function Focus.update(self: Self)
	local fox = self.fox
	if fox.onFloor then
		self.floor = fox.y
	end
	local height = self.floor - fox.y
	if not fox.visible then
		self.node.y = height
	else
		self.node.y = if height > 0 then math.min(height, self.highestJump) else math.min(-height / 2, self.lookDown)
	end
end

return Focus
