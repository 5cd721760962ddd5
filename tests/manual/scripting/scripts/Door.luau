return { props = { locked = false } }
