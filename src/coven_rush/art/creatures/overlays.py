def eye_patterns(genome: Genome, level: str, face: str) -> list[Pattern]:
    """The near eye and the far one."""
    form = genome.forms[level]
    size = min(form.growth.face_size + form.eyes.wide, len(genome.overlays) - 1)
    rows = genome.overlays[size].eyes[form.eyes.look if face == "neutral" else face]
    near_and_far = zip(*(row.split() for row in rows), strict=True)
    return [Pattern(eye, eye_inks(form)) for eye in near_and_far]


def overlay_frames(genome: Genome, level: str) -> Sheet:
    """Hats, and every face but those that belong to one pose and are baked into its body."""
    sheet = {}
    for face in (face for face in FACES if face not in CREATURE_POSES):
        for number, eye in enumerate(eye_patterns(genome, level, face)):
            sheet[Frame(face, number)] = stylise(Canvas.of_pattern(eye), FLAT)
    for number, rows in enumerate(genome.overlays[genome.forms[level].growth.face_size].hats):
        canvas = Canvas.of_pattern(Pattern(rows, HAT_INKS))
        canvas.origin = (canvas.origin[0], len(rows) - 1)
        sheet[Frame("hat", number)] = stylise(canvas, FLAT)
    return sheet
