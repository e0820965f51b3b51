package cluster

import "slices"

// runawayGrowth is far more than a step should take, and far less than Go's limit of 1 GB for a stack.
const runawayGrowth = 64 << 20

// A Step is one message that a battle is found handling.
type Step struct {
	Battle string
	Number uint64
	// Loads is set if the battle is restoring its world, which rightly takes long and takes much memory.
	Loads bool
}

// A RunawayDetector finds the battle that is taking all of the process's memory inside one step. Go counts memory
// only for the whole process, so growth is laid to a step only while there is no other explanation: no other step
// has lasted from one sample to the next, and no battle is loading. Its zero value is ready to use.
type RunawayDetector struct {
	// These are of the last sample.
	steps  []Step
	memory uint64

	// suspect is the last step that lasted alone, and grown is the growth that is laid to it.
	suspect Step
	grown   int64
}

// Update takes the steps that are under way and the bytes in use. It returns the id of a battle that is running
// away, or "", and how many bytes that has taken. A battle stays named until its step ends.
func (d *RunawayDetector) Update(steps []Step, memory uint64) (battle string, grown int64) {
	if !slices.Contains(steps, d.suspect) {
		d.suspect = Step{}
		d.grown = 0
	}
	if step, isAlone := d.findLoneStep(steps); isAlone {
		d.suspect = step
		growth := int64(memory) - int64(d.memory)
		// A collection frees the garbage of others too, so it does not clear a battle that has been named.
		if growth > 0 || d.grown < runawayGrowth {
			d.grown = max(d.grown+growth, 0)
		}
	}
	d.steps = append(d.steps[:0], steps...)
	d.memory = memory
	if d.grown < runawayGrowth {
		return "", 0
	}
	return d.suspect.Battle, d.grown
}

// findLoneStep returns the step that alone can explain the growth since the last sample, if there is one.
func (d *RunawayDetector) findLoneStep(steps []Step) (lone Step, found bool) {
	loads := func(step Step) bool { return step.Loads }
	if slices.ContainsFunc(steps, loads) || slices.ContainsFunc(d.steps, loads) {
		return Step{}, false
	}
	lasting := 0
	for _, step := range steps {
		if slices.Contains(d.steps, step) {
			lone = step
			lasting++
		}
	}
	return lone, lasting == 1
}
