//go:build long

package runner_test

import "testing"

// Speed figures mean something only while the workload stays this busy.
func TestTheWorkloadIsIntense(t *testing.T) {
	// One battle strays from the mean by about as much as the bounds allow.
	const seeds = 8
	var shots, deaths, moving float64
	for seed := range uint64(seeds) {
		r, err := startWithSeed(t, "benchmark", 100, seed).Measure(t.Context(), 3000)
		if err != nil {
			t.Fatal(err)
		}
		shots += r.ShotsPerUnitSecond / seeds
		deaths += r.DeathsPerUnitMin / seeds
		moving += r.MovingShare / seeds
	}
	for _, c := range []struct {
		what             string
		got, least, most float64
	}{
		{"shots a unit and second", shots, 3, 3.6},
		{"deaths a unit and minute", deaths, 4.1, 5.3},
		{"of the units moving", moving, 0.31, 0.45},
	} {
		if c.got < c.least || c.got > c.most {
			t.Errorf("%.2f %s, want %v to %v", c.got, c.what, c.least, c.most)
		}
	}
}
