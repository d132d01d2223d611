# Plays a campaign as mazeart wrote it. Nothing here depends on its size, theme or tile size.
extends Node2D

@export var level_name := "level-01"
var level: Node2D
var keys := []
var hearts := 3
var gold := 0
@onready var player: CharacterBody2D = $player


func _ready() -> void:
	if ResourceLoader.exists("res://%s.tscn" % level_name):
		player.knocked.connect(touch)
		enter(level_name)
	else:
		process_mode = PROCESS_MODE_DISABLED


func enter(next: String) -> void:
	if level:
		level.free()
	level_name = next
	level = load("res://%s.tscn" % next).instantiate()
	keys = []
	hearts = 3
	player.begin(level)
	add_child(level)
	for thing in level.find_children("*", "Area2D"):
		if thing.has_meta("type"):
			thing.body_entered.connect(func(body): if body == player: touch(thing))
	for icon in %keys.get_children():
		icon.free()
	var place := [level.get_meta("level", 1), level.get_meta("levels", 1)]
	%status.text = "Level %d of %d. Arrows walk, Space strikes, Tab shows the way." % place


func touch(thing: Node2D) -> void:
	var sprite: AnimatedSprite2D = thing.get_node("sprite")
	# For a frame after the stairs, physics still has the player where they were.
	if sprite.animation == "open" or thing.position.distance_to(player.position) > 1.5 * player.size:
		return
	match thing.get_meta("type"):
		"stairs":
			if thing.get_meta("kind", "") == "down" and thing.has_meta("level"):
				enter.call_deferred(thing.get_meta("level"))
			return
		"door" when thing.get_meta("locked"):
			if thing.get_meta("key_id") not in keys:
				%status.text = "Locked. Find the key of this colour."
				return
			%status.text = "The key fits."
			thing.get_node("shape").queue_free()
			thing.get_node("shadow").queue_free()
		"key":
			keys.append(thing.get_meta("key_id"))
			var icon := TextureRect.new()
			icon.texture = sprite.sprite_frames.get_frame_texture("default", 0)
			icon.custom_minimum_size = Vector2(48, 48)
			%keys.add_child(icon)
		"enemy":
			hearts -= 1
			create_tween().tween_property($player/sprite, "modulate", Color.WHITE, 0.4).from(Color.RED)
			if hearts == 0:
				enter.call_deferred(level_name)
		var type:
			gold += {"treasure": 10, "coin": 1, "pellet": 1}.get(type, 0)
	if sprite.sprite_frames.has_animation("open"):
		sprite.play("open")
	else:
		thing.queue_free()


func _physics_process(_delta: float) -> void:
	if Input.is_action_just_pressed("ui_focus_next"):
		level.get_node("solution").visible = not level.get_node("solution").visible
	var is_last: bool = level.get_meta("level", 1) == level.get_meta("levels", 1)
	if is_last and player.position.distance_to(level.get_node("objects/goal").position) < player.size / 2:
		%status.text = "You reached the goal!"
	%score.text = "%d lives    %d gold" % [hearts, gold]
