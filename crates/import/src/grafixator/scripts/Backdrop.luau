--!strict
-- Slides against the camera whenever that moves, at a pace of its own.

local Backdrop = { props = { speed = vector.zero } }
type Self = Script & typeof(Backdrop.props) & { lastEye: vector? }

function Backdrop.update(self: Self, dt: number)
	local camera = scene.camera
	local eye = if camera then camera.worldPosition else vector.zero
	local moved = eye - (self.lastEye or eye)
	-- A camera that follows creeps on for a long time after it seems to have stopped.
	local way = vector.sign(moved - vector.clamp(moved, vector.one * -0.05, vector.one * 0.05))
	self.node.position -= way * self.speed * dt
	-- A following camera's first move is a jump to its target.
	self.lastEye = if game.step > 0 then eye else nil
end

return Backdrop
