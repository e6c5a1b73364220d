"""After a race: the chart, the graph of chances, and the coach."""
