"""Catch the coins before they fall. The arrows move the basket."""

import random

from ursina import Audio, Entity, Text, Ursina, camera, clamp, color, held_keys, time, window

# Change one of these and save, while the game runs. F4 gives them sliders.
SPEED = 10  # units a second
FALL = 3.0  # units a second
FASTER = 0.15  # added to FALL by each coin that you catch

app = Ursina(title="My game", editor_ui_enabled=False)
window.color = color.hex("#2f7fc4")
camera.orthographic = True
camera.fov = 10  # the window is 10 units high, and (0, 0) is its middle

# Three hills. A greater z is further away.
Entity(model="circle", color=color.hex("#8fd0b4"), scale=(12, 6), position=(-6, -4.5, 2))
Entity(model="circle", color=color.hex("#8fd0b4"), scale=(8, 4), position=(1, -4.5, 2))
Entity(model="circle", color=color.hex("#8fd0b4"), scale=(11, 5.5), position=(7, -4.5, 2))
ground = Entity(model="quad", color=color.hex("#3f9a56"), scale=(40, 1), y=-4.7)
basket = Entity(model="quad", color=color.orange, scale=(2, 0.5), y=-3.9)
coin = Entity(model="circle", color=color.yellow, scale=0.6, y=5)
label = Text("Catch the coins", origin=(0, 0), y=0.42, scale=2)
ding = Audio("sine", autoplay=False, volume=0.5)

score = 0


def drop_a_coin():
    coin.position = (random.uniform(-6, 6), 5.5)


def update():
    """Ursina calls this for every frame. `time.dt` is the seconds since the last one."""
    global score
    basket.x += (held_keys["right arrow"] - held_keys["left arrow"]) * SPEED * time.dt
    basket.x = clamp(basket.x, -7, 7)
    coin.y -= (FALL + score * FASTER) * time.dt

    if abs(coin.x - basket.x) < basket.scale_x / 2 + 0.3 and -4.3 < coin.y < -3.4:
        score += 1
        label.text = str(score)
        ding.play()
        drop_a_coin()
    elif coin.y < -5.5:
        label.text = f"Missed, after {score}"
        score = 0
        drop_a_coin()


app.run()
