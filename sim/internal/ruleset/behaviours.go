package ruleset

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/fogline/fogline/sim/rules"
)

// branchKeys are the keys that a step may have besides its rule. Each holds another step, or the
// name of a behaviour. "then" is the default for both "pass" and "fail".
var branchKeys = []string{"pass", "fail", "then"}

// maxSteps limits the length of a branch, and so the work of one decision.
const maxSteps = 64

// BehaviourRules returns the rules that components offer to behaviour trees.
func BehaviourRules(components []Component) (all []rules.Rule) {
	for _, c := range components {
		all = append(all, c.Rules...)
	}
	return all
}

// CheckBehaviourRules returns an error if the rules have invalid or duplicate names, or invalid
// parameters.
func CheckBehaviourRules(all []rules.Rule) error {
	for i, rule := range all {
		switch {
		case !validName.MatchString(rule.Name) || slices.Contains(branchKeys, rule.Name):
			return fmt.Errorf("a rule of behaviour cannot be named %q", rule.Name)
		case slices.ContainsFunc(all[:i], func(other rules.Rule) bool { return other.Name == rule.Name }):
			return fmt.Errorf("two rules of behaviour are named %s", rule.Name)
		case rule.Parameters == nil || rule.Parameters.Kind() != reflect.Struct:
			return fmt.Errorf("rule %s: its parameters are not a struct", rule.Name)
		}
	}
	return nil
}

// A behaviourReader reads behaviour trees. Behaviour b is steps[b-1], and the named behaviours come
// first.
type behaviourReader struct {
	*reader
	rules []rules.Rule
	// keys holds the name of each rule, followed by branchKeys.
	keys  []string
	steps []rules.Step
	// branchLocations says where each step's pass and fail branches were written.
	branchLocations [][2]location
	// lengths holds the length of each step's longest branch, or 0 until that is known.
	lengths []int
	// path holds the steps that longestBranch is inside, to report cycles.
	path []rules.Behaviour
}

func (r *reader) readBehaviours(definitions *section, known []rules.Rule) []rules.Step {
	r.behaviours = definitions.nameIndex
	count := len(definitions.entries)
	br := &behaviourReader{
		reader:          r,
		rules:           known,
		steps:           make([]rules.Step, count),
		branchLocations: make([][2]location, count),
	}
	for _, rule := range known {
		br.keys = append(br.keys, rule.Name)
	}
	br.keys = append(br.keys, branchKeys...)
	for i, e := range definitions.entries {
		br.readStep(i, e.value)
	}
	br.lengths = make([]int, len(br.steps))
	for i, e := range definitions.entries {
		if br.longestBranch(rules.Behaviour(i+1), e.location) > maxSteps {
			r.report(e.location, "%s has a branch of over %d steps; shorten it", e.key, maxSteps)
		}
	}
	return br.steps
}

func (r *reader) findBehaviour(name *node) (rules.Behaviour, error) {
	i, known := r.behaviours.index[name.text]
	if !known {
		return 0, fmt.Errorf("is not a behaviour%s", r.suggest(name.location, name.text, r.behaviours.list))
	}
	return rules.Behaviour(i + 1), nil
}

func (br *behaviourReader) readStep(i int, n *node) {
	if !br.spendWork(n.location, 4+int64(len(n.entries))) {
		return
	}
	step := rules.Step{}
	before := br.errorCount
	for _, e := range n.except(branchKeys...).entries {
		rule := slices.Index(br.keys, e.key)
		switch {
		case rule < 0:
			br.report(e.location, "there is no rule %.70q%s", e.key, suggest(e.key, br.keys))
		case step.Rule != "":
			br.report(e.location, "a step has one rule, so put %s under pass, fail or then", e.key)
		default:
			parameters := reflect.New(br.rules[rule].Parameters)
			br.readSettings(e.value, parameters.Elem(), e.key)
			step.Rule = e.key
			step.Parameters = parameters.Interface()
		}
	}
	if step.Rule == "" && br.errorCount == before {
		br.report(n.location, "a step needs a rule, as in {scout: {}}")
	}

	then, thenAt := br.readBranch(n.find("then"), 0, n.location)
	pass, passAt := br.readBranch(n.find("pass"), then, thenAt)
	fail, failAt := br.readBranch(n.find("fail"), then, thenAt)
	step.Pass, step.Fail = pass, fail
	br.steps[i] = step
	br.branchLocations[i] = [2]location{passAt, failAt}
}

// readBranch reads one branch of a step. If e is nil, it returns the fallback.
func (br *behaviourReader) readBranch(
	e *entry, fallback rules.Behaviour, fallbackAt location,
) (rules.Behaviour, location) {
	switch {
	case e == nil:
		return fallback, fallbackAt
	case e.value.form != scalar:
		i := len(br.steps)
		br.steps = append(br.steps, rules.Step{})
		br.branchLocations = append(br.branchLocations, [2]location{})
		br.readStep(i, e.value)
		return rules.Behaviour(i + 1), e.location
	}
	named, err := br.findBehaviour(e.value)
	if err != nil && slices.Contains(br.keys, e.value.text) {
		br.report(e.location, "%s: %s is a rule, so write {%[2]s: {}}", e.key, e.value.text)
	} else if err != nil {
		br.report(e.location, "%s: %.70q %v", e.key, e.value.text, err)
	}
	return named, e.location
}

// longestBranch returns the length of a behaviour's longest branch, and reports any cycles in it.
func (br *behaviourReader) longestBranch(b rules.Behaviour, from location) int {
	const measuring = -1
	if b == 0 {
		return 0
	}
	length := &br.lengths[b-1]
	switch *length {
	case measuring:
		br.reportCycle(b, from)
		return 0
	case 0:
		*length = measuring
		br.path = append(br.path, b)
		step := br.steps[b-1]
		locations := br.branchLocations[b-1]
		*length = 1 + max(br.longestBranch(step.Pass, locations[0]), br.longestBranch(step.Fail, locations[1]))
		br.path = br.path[:len(br.path)-1]
	}
	return *length
}

func (br *behaviourReader) reportCycle(b rules.Behaviour, at location) {
	if !br.spendWork(at, int64(len(br.path))) {
		return
	}
	var names []string
	for _, step := range br.path[slices.Index(br.path, b):] {
		if int(step) <= len(br.behaviours.list) {
			names = append(names, br.behaviours.list[step-1])
		}
	}
	br.report(at, "%s leads back to itself: %s; a tree starts afresh at each decision, so leave this branch out",
		names[0], formatCycle(names))
}
