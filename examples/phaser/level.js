// Loads a level as mazeart wrote it, whatever its size, theme or tile size. A game's scene extends this one.

const fieldsOf = ({ properties = [] }) => Object.fromEntries(properties.map(({ name, value }) => [name, value]));

class MazeartLevel extends Phaser.Scene {
  preload() {
    this.load.tilemapTiledJSON(this.name, encodeURIComponent(`${this.name}.tmj`));
    // The map names its own atlas, which all the levels share.
    this.load.once(`filecomplete-tilemapJSON-${this.name}`, () => {
      const [{ image, tilewidth, margin, spacing }] = this.cache.tilemap.get(this.name).data.tilesets;
      // Twice, because a layer miscounts the tiles of a sprite sheet that has a margin.
      this.load.image("tiles", encodeURIComponent(image));
      this.load.spritesheet("sprites", encodeURIComponent(image), { frameWidth: tilewidth, margin, spacing });
    });
  }

  // Each sprite in `blocks` or `loose` has its object's type and fields as data.
  build() {
    const map = (this.map = this.make.tilemap({ key: this.name }));
    const size = map.tileWidth;
    const tiles = map.addTilesetImage(map.tilesets[0].name, "tiles");
    const layers = Object.fromEntries(map.layers.map(({ name }) => [name, map.createLayer(name, tiles)]));
    const obstacles = [layers.walls.setCollisionByProperty({ collides: true })];
    if (layers.pool) obstacles.push(layers.pool.setCollisionByExclusion([-1]));

    const [blocks, loose] = [this.physics.add.staticGroup(), this.physics.add.group()];
    for (const object of map.getObjectLayer("entities")?.objects ?? []) {
      // Tiled places an object by its bottom left corner.
      const sprite = this.sprite(object.x + size / 2, object.y - size / 2, object.gid - 1);
      sprite.setData({ ...fieldsOf(object), type: object.type });
      (sprite.getData("collides") ? blocks : loose).add(sprite);
    }

    const [start, end] = ["start", "goal"].map((name) => map.findObject("objects", (each) => each.name === name));
    const hero = Object.keys(tiles.tileData).find((tile) => tiles.tileData[tile].type === "hero");
    const player = this.physics.add.existing(this.sprite(start.x, start.y, Number(hero)));
    const goal = this.physics.add.existing(this.add.zone(end.x, end.y, size / 2, size / 2), true);
    for (const each of [player, ...loose.getChildren()]) each.body.setSize(size * 0.6, size * 0.6);
    const { mazeart_level: number = 1, mazeart_levels: last = 1 } = fieldsOf(map);
    return { layers, obstacles, blocks, loose, player, goal, number, last };
  }

  sprite(x, y, tile) {
    const sprite = this.add.sprite(x, y, "sprites", tile);
    const animation = this.map.tilesets[0].tileData[tile]?.animation;
    const frames = animation?.map(({ tileid }) => ({ key: "sprites", frame: tileid }));
    return frames ? sprite.play(sprite.anims.create({ key: "idle", frames, frameRate: 5, repeat: -1 })) : sprite;
  }
}
