--!strict
-- A secret room. While the fox is inside, the level's layer "Cover", which looks like rock, fades away.

local Hollow = { props = { entitySize = vector.zero, shape = prop.node("Shape"), cover = prop.node("../../Cover") } }
type Self = Script & typeof(Hollow.props)

function Hollow.ready(self: Self)
	self.shape.size, self.shape.position = self.entitySize, self.entitySize / 2
end

function Hollow.collisionEnter(self: Self)
	tween(self.cover):to({ opacity = 0 }, 0.3)
end

function Hollow.collisionExit(self: Self)
	tween(self.cover):to({ opacity = 1 }, 0.3)
end

return Hollow
