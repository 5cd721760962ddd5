--!strict
-- Picks the fox's animation, and swings the sword. Its reach is the slice "hitbox" in fox.aseprite.

local Pose = {}

local function poseOf(fox: Node): string
	if fox.stunned > 0 then
		return "hurt"
	elseif not fox.onFloor then
		return if fox.velocity.y < 0 then "jump" else "fall"
	end
	return if input.axis("left", "right") == 0 then "idle" else "run"
end

function Pose.update(self: Script)
	local sprite = self.node
	if sprite.animation == "attack" and sprite.playing then
		return
	end
	local heading = input.axis("left", "right")
	if heading ~= 0 then
		sprite.scaleX = math.sign(heading)
	end
	local pose = if input.justPressed("attack") then "attack" else poseOf(sprite.parent)
	if pose == "attack" then
		audio.play("sounds/swing.wav")
	end
	if pose ~= sprite.animation or pose == "attack" then
		sprite:play(pose)
	end
end

function Pose.onStrike(_self: Script, _sword: Node, touch: { other: Node })
	touch.other.parent:shatter()
end

return Pose
