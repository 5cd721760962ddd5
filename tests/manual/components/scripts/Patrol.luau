return { props = { speed = 0 } }
