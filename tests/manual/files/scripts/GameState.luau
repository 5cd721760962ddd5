return { props = { lives = 0 } }
