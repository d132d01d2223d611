// Plays a campaign as mazeart wrote it. Nothing here depends on its size, theme or tile size.

const FIRST_LEVEL = new URLSearchParams(location.search).get("level") ?? "level-01";
const [PLAYER_SPEED, ENEMY_SPEED, ENEMY_SIGHT, SWORD_REACH, TILES_IN_VIEW] = [6, 2, 5, 1.8, 14];

const show = (id, words) => (document.getElementById(id).textContent = words);
const fieldsOf = ({ properties = [] }) => Object.fromEntries(properties.map(({ name, value }) => [name, value]));

class Level extends Phaser.Scene {
  init({ name = FIRST_LEVEL, gold = 0 }) {
    Object.assign(this, { name, gold, hearts: 3, keys: new Set(), player: null });
  }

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

  create() {
    if (!this.textures.exists("tiles")) return show("status", "Run “mazeart build recipe.toml --out-dir .” first.");
    const map = (this.map = this.make.tilemap({ key: this.name }));
    const [size, tiles] = [map.tileWidth, map.addTilesetImage(map.tilesets[0].name, "tiles")];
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
    loose.getChildren().forEach((each) => each.body.setSize(size * 0.6, size * 0.6));
    this.enemies = this.add.group(loose.getChildren().filter((each) => each.getData("type") === "enemy"));

    const [start, goal] = ["start", "goal"].map((name) => map.findObject("objects", (each) => each.name === name));
    const hero = Object.keys(tiles.tileData).find((tile) => tiles.tileData[tile].type === "hero");
    this.player = this.physics.add.existing(this.sprite(start.x, start.y, Number(hero)));
    this.player.body.setSize(size * 0.6, size * 0.6);
    this.physics.add.collider(this.player, obstacles);
    this.physics.add.collider(this.enemies, [...obstacles, blocks]);
    this.physics.add.collider(this.player, blocks, (_, thing) => this.touch(thing));
    this.physics.add.overlap(this.player, loose, (_, thing) => this.touch(thing));
    const { mazeart_level: number = 1, mazeart_levels: last = 1 } = fieldsOf(map);
    const finish = this.physics.add.existing(this.add.zone(goal.x, goal.y, size / 2, size / 2), true);
    if (number === last) this.physics.add.overlap(this.player, finish, () => show("status", "You reached the goal!"));

    const camera = this.cameras.main.fadeIn(300).startFollow(this.player, true, 0.12, 0.12);
    camera.setZoom(Math.max(1, Math.round(camera.height / size / TILES_IN_VIEW)));
    this.arrows = this.input.keyboard.createCursorKeys();
    this.arrows.space.on("down", () => this.strike());
    layers.solution.setVisible(false);
    this.arrows.shift.on("down", () => layers.solution.setVisible(!layers.solution.visible));
    show("keys", "");
    show("status", `Level ${number} of ${last}. Arrows walk, Space strikes, Shift shows the way.`);
  }

  sprite(x, y, tile) {
    const [sprite, moves] = [this.add.sprite(x, y, "sprites", tile), this.map.tilesets[0].tileData[tile]?.animation];
    const frames = moves?.map(({ tileid }) => ({ key: "sprites", frame: tileid }));
    return frames ? sprite.play(sprite.anims.create({ key: "idle", frames, frameRate: 5, repeat: -1 })) : sprite;
  }

  touch(thing) {
    const { type, key_id, locked, kind, level, open_tile } = thing.data.values;
    if (type === "stairs" && kind === "down" && level) return this.scene.restart({ name: level, gold: this.gold });
    if (locked && !this.keys.has(key_id)) return show("status", "Locked. Find the key of this colour.");
    if (type === "stairs" || type === "prop") return;
    if (type === "key") {
      this.keys.add(key_id);
      const src = this.textures.getBase64("sprites", thing.frame.name);
      document.getElementById("keys").append(Object.assign(new Image(), { src, alt: `Key ${key_id}` }));
    }
    if (locked) show("status", "The key fits.");
    if (type === "enemy") this.cameras.main.shake(150, 0.002);
    if (type === "enemy" && --this.hearts <= 0) return this.scene.restart({ name: this.name });
    this.gold += { treasure: 10, coin: 1, pellet: 1 }[type] ?? 0;
    if (open_tile === undefined) thing.destroy();
    else thing.stop().setFrame(open_tile).body.enable = false;
  }

  strike() {
    const reach = SWORD_REACH * this.map.tileWidth;
    const flash = this.add.circle(this.player.x, this.player.y, reach, 0xffffff, 0.4).setScale(0.3);
    this.tweens.add({ targets: flash, scale: 1, alpha: 0, duration: 180, onComplete: () => flash.destroy() });
    for (const enemy of [...this.enemies.getChildren()]) if (this.distanceTo(enemy) < reach) enemy.destroy();
  }

  distanceTo = (thing) => Phaser.Math.Distance.BetweenPoints(this.player, thing);

  update() {
    if (!this.player) return;
    const [{ left, right, up, down }, size, player] = [this.arrows, this.map.tileWidth, this.player];
    const [across, along] = [right.isDown - left.isDown, down.isDown - up.isDown];
    // Drifting to the middle of the lane keeps the player from catching on corners.
    const drift = (position) => (across || along ? 1 - (2 * (position % size)) / size : 0);
    player.body.velocity.set(across || drift(player.x), along || drift(player.y)).setLength(PLAYER_SPEED * size);
    // A tunnel leads off one edge and in at the other.
    this.physics.world.setBounds(0, 0, this.map.widthInPixels, this.map.heightInPixels).wrap(player);
    if (across) player.setFlipX(across < 0);
    for (const enemy of this.enemies.getChildren()) {
      this.physics.moveToObject(enemy, player, this.distanceTo(enemy) < ENEMY_SIGHT * size ? ENEMY_SPEED * size : 0);
    }
    show("score", `${"♥".repeat(Math.max(0, this.hearts)).padEnd(3, "♡")}  ${this.gold} gold`);
  }
}

const game = new Phaser.Game({
  parent: "game",
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_HORIZONTALLY, width: 960, height: 640 },
  backgroundColor: "#14121c",
  pixelArt: true,
  physics: { default: "arcade" },
  scene: Level,
});
