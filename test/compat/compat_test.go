package compat

import "testing"

func TestAFactHoldsUnlessItIsGoneOrNarrower(t *testing.T) {
	for _, sample := range []struct {
		promised, now string
		holds         bool
	}{
		{"a.b string", "a.b string", true},
		{"a.b string", "a.b number", false},
		{"a.b string (optional)", "a.b string", true},
		{"a.b string", "a.b string (optional)", false},
		{"mass up to 10", "mass up to 10.5", true},
		{"mass up to 10", "mass up to 9", false},
		{"mass from 0", "mass from -1", true},
		{"mass from 0", "mass from 1", false},
		{"mass from 0", "size from 0", false},
	} {
		lost := lostFacts([]string{sample.promised}, []string{"an addition", sample.now})
		if (len(lost) == 0) != sample.holds {
			t.Errorf("%+v: lost %q", sample, lost)
		}
	}
}
