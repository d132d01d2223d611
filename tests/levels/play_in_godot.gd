# Looks into each scene of jobs.json, then plays examples/godot by its keys, and writes what happened to results.json.
extends SceneTree

const ACTIONS := {Vector2i.RIGHT: "ui_right", Vector2i.LEFT: "ui_left", Vector2i.DOWN: "ui_down", Vector2i.UP: "ui_up"}


func _initialize() -> void:
	await physics_frame
	var jobs: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://jobs.json"))
	var results := {}
	for file in jobs.scenes:
		results[file] = await examined(file)
	for play in jobs.plays:
		results[play] = await played(jobs.plays[play])
	FileAccess.open("res://results.json", FileAccess.WRITE).store_string(JSON.stringify(results))
	quit()


func examined(file: String) -> Dictionary:
	var level: Node2D = load("res://%s.tscn" % file).instantiate()
	root.add_child(level)
	var walls: TileMapLayer = level.get_node("wall_art" if level.has_node("wall_art") else "walls")
	var found := {"things": [], "way": await way(level), "stops": {}, "shadows": []}
	for node in level.find_children("*", "Node2D").filter(func(each): return each.get_groups() and each.owner):
		if node is not TileMapLayer:
			found.things.append(described(node))
	var query := PhysicsPointQueryParameters2D.new()
	var ground: TileMapLayer = level.get_node("floor")
	for mask in [1, 2]:
		query.collision_mask = mask
		found.stops[mask] = []
		for cell in ground.get_used_cells():
			query.position = ground.map_to_local(cell) + Vector2(1.1, 1.3)
			if level.get_world_2d().direct_space_state.intersect_point(query):
				found.stops[mask].append([cell.x, cell.y])
	for cell in walls.get_used_cells():
		var occluder := walls.get_cell_tile_data(cell).get_occluder_polygon(0, 0) if has_shadow(walls, cell) else null
		if occluder:
			found.shadows.append(pairs(Transform2D(0, walls.to_global(walls.map_to_local(cell))) * occluder.polygon))
	var region: NavigationRegion2D = level.get_node("navigation")
	found.mesh = polygons(region.navigation_polygon)
	region.bake_navigation_polygon(false)
	found.baked = polygons(region.navigation_polygon)
	level.free()
	return found


func has_shadow(layer: TileMapLayer, cell: Vector2i) -> bool:
	return layer.get_cell_tile_data(cell).get_occluder_polygons_count(0) > 0


func way(level: Node2D) -> Array:
	var map := level.get_world_2d().navigation_map
	NavigationServer2D.map_set_use_async_iterations(map, false)
	var region: RID = level.get_node("navigation").get_rid()
	var start: Vector2 = level.get_node("objects/start").position
	while not NavigationServer2D.map_get_iteration_id(map) or NavigationServer2D.map_get_closest_point_owner(map, start) != region:
		await physics_frame
	await physics_frame
	return pairs(NavigationServer2D.map_get_path(map, start, level.get_node("objects/goal").position, true))


func described(node: Node2D) -> Dictionary:
	var thing := {"class": node.get_class(), "groups": node.get_groups(), "at": [node.position.x, node.position.y]}
	for key in node.get_meta_list():
		thing[key] = node.get_meta(key)
	thing.casts_shadow = node.has_node("shadow") and node.get_node("shadow").occluder.polygon.size() == 4
	if node.has_node("sprite"):
		var frames: SpriteFrames = node.get_node("sprite").sprite_frames
		thing.frames = {}
		for animation in frames.get_animation_names():
			var textures := range(frames.get_frame_count(animation)).map(func(at): return frames.get_frame_texture(animation, at))
			thing.frames[animation] = pairs(textures.map(func(texture): return texture.region.position))
	return thing


func polygons(mesh: NavigationPolygon) -> Array:
	var vertices := mesh.vertices
	return range(mesh.get_polygon_count()).map(func(at): return pairs(Array(mesh.get_polygon(at)).map(func(i): return vertices[i])))


func pairs(points) -> Array:
	return Array(points).map(func(point): return [point.x, point.y])


# Holds a key until the player has passed the middle of each tile in turn, or has been stuck for a while.
func played(job: Dictionary) -> Array:
	var game: Node2D = load("res://game.tscn").instantiate()
	game.level_name = job.level
	root.add_child(game)
	var log := []
	for leg in job.legs:
		var heading := Vector2i(leg[0][0], leg[0][1])
		var target: Vector2 = (Vector2(leg[1][0], leg[1][1]) + Vector2(0.5, 0.5)) * game.player.size
		var level: String = game.level_name
		Input.action_press(ACTIONS[heading])
		for frame in 40 + 12 * int(game.player.position.distance_to(target) / game.player.size):
			if game.level_name != level or (target - game.player.position).dot(heading) < 0.1 * game.player.size:
				break
			if job.has("strikes") and frame % 4 < 2:
				(Input.action_release if frame % 2 else Input.action_press).call("ui_select")
			await physics_frame
		Input.action_release(ACTIONS[heading])
		var at: Vector2 = (game.player.position / game.player.size).floor()
		var icons := game.get_node("%keys").get_child_count()
		var status: String = game.get_node("%status").text
		log.append({"at": [at.x, at.y], "level": game.level_name, "keys": icons, "status": status, "hearts": game.hearts})
	game.free()
	return log
