// Paints each job in jobs.json on an empty layer, a stroke at a time as the terrain brush does, and saves the map.
const [folder] = tiled.scriptArguments;

for (const [name, job] of Object.entries(JSON.parse(new TextFile(`${folder}/jobs.json`).readAll()))) {
  const tileset = tiled.tilesetFormat("tsx").read(`${folder}/${job.file}`);
  const map = new TileMap();
  map.setSize(job.width, job.height);
  map.setTileSize(tileset.tileWidth, tileset.tileHeight);
  map.addTileset(tileset);
  const layer = new TileLayer("painted");
  layer.size = map.size;
  map.addLayer(layer);
  const terrain = tileset.wangSets.find((each) => each.name === job.terrain);
  for (const [x, y, part] of job.strokes) {
    const edit = layer.wangEdit(terrain);
    edit.correctionsEnabled = true;
    if (part === "corner") edit.setCorner(x, y, 1);
    else edit.setEdge(x, y, WangIndex[part], 1);
    edit.apply();
  }
  map.layerDataFormat = TileMap.CSV;
  tiled.mapFormat("tmx").write(map, `${folder}/${name}.tmx`);
}
