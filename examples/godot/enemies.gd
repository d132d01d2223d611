# Enemies that see the player come along the level's navigation mesh, and Space strikes those that are near.
extends Node2D

const TILES_A_SECOND := 2.0
const TILES_IN_SIGHT := 5.0
const TILES_IN_REACH := 1.8

@onready var player: CharacterBody2D = $"../player"


func _physics_process(delta: float) -> void:
	var strikes := Input.is_action_just_pressed("ui_select")
	if strikes:
		create_tween().tween_property(player.get_node("sprite"), "rotation", 0.0, 0.2).from(-TAU)
	for enemy in get_tree().get_nodes_in_group("enemy"):
		var tiles_away: float = enemy.position.distance_to(player.position) / player.size
		if strikes and tiles_away < TILES_IN_REACH:
			enemy.queue_free()
		elif tiles_away < TILES_IN_SIGHT:
			chase(enemy, TILES_A_SECOND * player.size * delta)


# The mesh leads through doors, so an enemy waits where something stands in its way.
func chase(enemy: Node2D, step: float) -> void:
	var way := NavigationServer2D.map_get_path(get_world_2d().navigation_map, enemy.position, player.position, true)
	if way.size() > 1:
		var ahead: Vector2 = enemy.position + enemy.position.direction_to(way[1]) * player.size * 0.3
		var sight := PhysicsRayQueryParameters2D.create(enemy.position, ahead, 1, [player.get_rid()])
		if not get_world_2d().direct_space_state.intersect_ray(sight):
			enemy.position = enemy.position.move_toward(way[1], step)
