return { id = "orchard", version = "1.0.0", api = 1, kind = "ruleset" }
