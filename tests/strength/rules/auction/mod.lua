return {
  id = "auction", name = "Auction", version = "1.0.0", api = 1, kind = "ruleset",
  summary = "Bid in secret for farms, which pay, and shrines, which score.",
}
