"""A maze in a scene, with a hero, a goal and props."""
