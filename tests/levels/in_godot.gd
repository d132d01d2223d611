# Does each job in jobs.json, and writes what Godot made of it to results.json.
extends SceneTree


func _initialize() -> void:
	await physics_frame
	var results := {}
	var jobs: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://jobs.json"))
	for job_name in jobs:
		var job: Dictionary = jobs[job_name]
		var node: Node2D = painted(job) if job.has("cells") else load(job.file).instantiate()
		root.add_child(node)
		await physics_frame
		await physics_frame
		var layers := node.get_children().filter(func(child): return child is TileMapLayer)
		picture(layers, job.width, job.height).save_png("res://%s.out.png" % job_name)
		results[job_name] = {
			"solid": solid(node, layers[0].tile_set.tile_size.x, job.width, job.height),
			"tiles": tiles(layers[0].tile_set.get_source(0)),
			"layers": {},
		}
		for layer in layers:
			results[job_name].layers[layer.name] = numbers(layer, job.width, job.height)
		node.free()
	FileAccess.open("res://results.json", FileAccess.WRITE).store_string(JSON.stringify(results))
	quit()


func painted(job: Dictionary) -> Node2D:
	var layer := TileMapLayer.new()
	layer.name = "painted"
	layer.tile_set = load(job.file)
	var cells: Array[Vector2i] = []
	cells.assign(job.cells.map(func(cell): return Vector2i(cell[0], cell[1])))
	layer.set_cells_terrain_connect(cells, job.terrain_set, 0, false)
	var node := Node2D.new()
	node.add_child(layer)
	return node


# A headless Godot draws nothing, so each tile is copied from where Godot says it is to where Godot says it goes.
func picture(layers: Array, width: int, height: int) -> Image:
	var size: Vector2i = layers[0].tile_set.tile_size
	var image := Image.create_empty(width * size.x, height * size.y, false, Image.FORMAT_RGBA8)
	for layer in layers.filter(func(each): return each.visible):
		var source: TileSetAtlasSource = layer.tile_set.get_source(0)
		var atlas := source.texture.get_image()
		atlas.convert(Image.FORMAT_RGBA8)
		for cell in layer.get_used_cells():
			var corner: Vector2 = layer.to_global(layer.map_to_local(cell)) - Vector2(size) / 2
			image.blend_rect(atlas, source.get_tile_texture_region(layer.get_cell_atlas_coords(cell)), corner)
	return image


# Whether a body would be stopped, for each quarter of each place.
func solid(node: Node2D, size: int, width: int, height: int) -> Array:
	var query := PhysicsPointQueryParameters2D.new()
	var rows := []
	for y in 2 * height:
		rows.append([])
		for x in 2 * width:
			# Off the middle, where a point could fall on the cut between two convex pieces.
			query.position = Vector2(x + 0.4317, y + 0.5573) * size / 2
			rows[y].append(not node.get_world_2d().direct_space_state.intersect_point(query).is_empty())
	return rows


func number_of(source: TileSetAtlasSource, place: Vector2i) -> int:
	return place.y * source.get_atlas_grid_size().x + place.x if place.x >= 0 else -1


func numbers(layer: TileMapLayer, width: int, height: int) -> Array:
	var rows := []
	for y in height:
		rows.append([])
		for x in width:
			rows[y].append(number_of(layer.tile_set.get_source(0), layer.get_cell_atlas_coords(Vector2i(x, y))))
	return rows


func tiles(source: TileSetAtlasSource) -> Dictionary:
	var found := {}
	for index in source.get_tiles_count():
		var place := source.get_tile_id(index)
		var frames := []
		for frame in source.get_tile_animation_frames_count(place):
			var region := source.get_tile_texture_region(place, frame)
			frames.append([region.position.x, region.position.y, source.get_tile_animation_frame_duration(place, frame)])
		found[number_of(source, place)] = {"type": source.get_tile_data(place, 0).get_custom_data("type"), "frames": frames}
	return found
