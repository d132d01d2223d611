# Plays a campaign as mazeart wrote it. Nothing here depends on its size, theme or tile size.
extends Node2D

# In tiles, and tiles a second.
const PLAYER_SPEED := 6.0
const ENEMY_SPEED := 2.0
const ENEMY_SIGHT := 5.0
const SWORD_REACH := 1.8
const TILES_IN_VIEW := 14.0

@export var level_name := "level-01"
var level: Node2D
var size: float
var keys := []
var hearts := 3
var gold := 0
@onready var player: CharacterBody2D = $player


func _ready() -> void:
	set_physics_process(ResourceLoader.exists("res://%s.tscn" % level_name))
	if is_physics_processing():
		enter(level_name)


func enter(next: String) -> void:
	if level:
		level.free()
	level_name = next
	level = load("res://%s.tscn" % next).instantiate()
	var tiles: TileSet = level.get_node("floor").tile_set
	size = tiles.tile_size.x
	keys = []
	hearts = 3
	player.position = level.get_node("objects/start").position
	$player/shape.shape.radius = 0.3 * size
	$player/sprite.texture = picture_of("hero", tiles.get_source(0))
	$player/light.texture_scale = size / 16
	$player/camera.zoom = Vector2.ONE * maxf(1, roundf(get_viewport_rect().size.y / size / TILES_IN_VIEW))
	$player/camera.reset_smoothing()
	add_child(level)
	for thing in level.find_children("*", "Area2D"):
		if thing.has_meta("type"):
			thing.body_entered.connect(func(body): if body == player: touch(thing))
	for icon in %keys.get_children():
		icon.free()
	var place := [level.get_meta("level", 1), level.get_meta("levels", 1)]
	%status.text = "Level %d of %d. Arrows walk, Space strikes, Tab shows the way." % place


func picture_of(type: String, atlas: TileSetAtlasSource) -> AtlasTexture:
	var picture := AtlasTexture.new()
	picture.atlas = atlas.texture
	for tile in range(atlas.get_tiles_count()).map(atlas.get_tile_id):
		if atlas.get_tile_data(tile, 0).get_custom_data("type") == type:
			picture.region = atlas.get_tile_texture_region(tile)
	return picture


func touch(thing: Node2D) -> void:
	var sprite: AnimatedSprite2D = thing.get_node("sprite")
	# For a frame after the stairs, physics still has the player where they were.
	if sprite.animation == "open" or thing.position.distance_to(player.position) > 1.5 * size:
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


func _physics_process(delta: float) -> void:
	var heading := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	# Drifting to the middle of the lane keeps the player from catching on corners.
	var drift := Vector2.ONE - 2 * player.position.posmod(size) / size if heading else Vector2.ZERO
	player.velocity = Vector2(heading.x if heading.x else drift.x, heading.y if heading.y else drift.y).normalized()
	player.velocity *= PLAYER_SPEED * size
	player.move_and_slide()
	# A tunnel leads off one edge and in at the other.
	player.position = player.position.posmodv(level.get_node("floor").get_used_rect().size * size)
	if heading.x:
		$player/sprite.flip_h = heading.x < 0
	for index in player.get_slide_collision_count():
		var blocker := player.get_slide_collision(index).get_collider()
		if blocker and blocker.is_in_group("door"):
			touch(blocker)

	var strikes := Input.is_action_just_pressed("ui_select")
	if strikes:
		create_tween().tween_property($player/sprite, "rotation", 0.0, 0.2).from(-TAU)
	for enemy in get_tree().get_nodes_in_group("enemy"):
		var tiles_away: float = enemy.position.distance_to(player.position) / size
		if strikes and tiles_away < SWORD_REACH:
			enemy.queue_free()
		elif tiles_away < ENEMY_SIGHT:
			chase(enemy, ENEMY_SPEED * size * delta)

	if Input.is_action_just_pressed("ui_focus_next"):
		level.get_node("solution").visible = not level.get_node("solution").visible
	var is_last: bool = level.get_meta("level", 1) == level.get_meta("levels", 1)
	if is_last and player.position.distance_to(level.get_node("objects/goal").position) < size / 2:
		%status.text = "You reached the goal!"
	%score.text = "%d lives    %d gold" % [hearts, gold]


# The mesh leads through doors, so an enemy waits where something stands in its way.
func chase(enemy: Node2D, step: float) -> void:
	var way := NavigationServer2D.map_get_path(get_world_2d().navigation_map, enemy.position, player.position, true)
	if way.size() > 1:
		var ahead := enemy.position + enemy.position.direction_to(way[1]) * size * 0.3
		var sight := PhysicsRayQueryParameters2D.create(enemy.position, ahead, 1, [player.get_rid()])
		if not get_world_2d().direct_space_state.intersect_ray(sight):
			enemy.position = enemy.position.move_toward(way[1], step)
