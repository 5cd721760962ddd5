--!strict

test("the typed script runs", function()
	local hero, coin = scene.create("CharacterMover"), play.find("Coin1")
	scene.create("CollisionShape", hero)
	scene.create("AnimatedSprite", hero, { name = "Sprite", animations = "art/hero.aseprite" })
	hero:addScript("Hero")
	play.steps(2)
	expect(hero.velocity.x).toBe(120)
	hero:onTouch(hero, { other = coin })
	expect(coin.leaving).toBe(true)
end)
