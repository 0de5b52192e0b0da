"""The objects, who depends on whom, and what was collected."""
