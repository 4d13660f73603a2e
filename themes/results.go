package themes

// ResultsTheme is a look's wording and ornament for the results screens.
type ResultsTheme struct{}

var (
	minimalResults = ResultsTheme{}
	sciFiResults   = ResultsTheme{}
	cartoonResults = ResultsTheme{}
)
