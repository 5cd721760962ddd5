--!strict
-- Each marked line is a type error.

return function(self: ScriptOn<CharacterMover>, sprite: AnimatedSprite, collision: Collision)
	self.node.velocty = vector.zero -- mistake
	print(self.node.onFlor) -- mistake
	self.node.velocity = 3 -- mistake
	sprite:plya("run") -- mistake
	sprite:play({}) -- mistake
	sprite.blendMode = "Ad" -- mistake
	print(sprite.velocity) -- mistake
	print(collision.otter) -- mistake
	physics.castRay(vector.zero) -- mistake
	print(physics.castRay(vector.zero, vector.one).point) -- mistake
	audio.playMusik("theme.ogg") -- mistake
	expect(sprite.frame).toBeAbve(2) -- mistake
	play.hold("jump") -- mistake
	test("a seed is a number", { seed = "7" }, function() end) -- mistake
	sprite:play("run")
end
