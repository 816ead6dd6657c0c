"""The flat patterns of things that are folded: their panels, cuts, folds and glue flaps. Only geometry."""
