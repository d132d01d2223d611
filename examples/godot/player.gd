# Walks by the arrow keys, and tells the game of each door that it walks into.
extends CharacterBody2D

signal knocked(door: Node2D)

const TILES_A_SECOND := 6.0
const TILES_IN_VIEW := 14.0

var size: float
var extent: Vector2


func begin(level: Node2D) -> void:
	var ground: TileMapLayer = level.get_node("floor")
	size = ground.tile_set.tile_size.x
	extent = ground.get_used_rect().size * size
	position = level.get_node("objects/start").position
	$shape.shape.radius = 0.3 * size
	$sprite.texture = picture_of("hero", ground.tile_set.get_source(0))
	$light.texture_scale = size / 16
	$camera.zoom = Vector2.ONE * maxf(1, roundf(get_viewport_rect().size.y / size / TILES_IN_VIEW))
	$camera.reset_smoothing()


func picture_of(type: String, atlas: TileSetAtlasSource) -> AtlasTexture:
	var picture := AtlasTexture.new()
	picture.atlas = atlas.texture
	for tile in range(atlas.get_tiles_count()).map(atlas.get_tile_id):
		if atlas.get_tile_data(tile, 0).get_custom_data("type") == type:
			picture.region = atlas.get_tile_texture_region(tile)
	return picture


func _physics_process(_delta: float) -> void:
	var heading := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	# Drifting to the middle of the lane keeps the player from catching on corners.
	var drift := Vector2.ONE - 2 * position.posmod(size) / size if heading else Vector2.ZERO
	velocity = Vector2(heading.x if heading.x else drift.x, heading.y if heading.y else drift.y).normalized()
	velocity *= TILES_A_SECOND * size
	move_and_slide()
	# A tunnel leads off one edge and in at the other.
	position = position.posmodv(extent)
	if heading.x:
		$sprite.flip_h = heading.x < 0
	for index in get_slide_collision_count():
		var blocker := get_slide_collision(index).get_collider()
		if blocker and blocker.is_in_group("door"):
			knocked.emit(blocker)
