//! Runs compiled code. Its limits count steps and never time, so every device stops a program at the same token.

use super::{
    Code, Error, Problem,
    compiler::{Instruction, JumpCondition},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// A step is about one token at work.
    pub steps: usize,
    pub outputs: usize,
}

impl Budget {
    /// For each pair of a stage. Small, since the server judges runs between other rooms' moves.
    pub const STAGE: Self = Self { steps: 10_000, outputs: 32 };
    pub const FILE: Self = Self { steps: 10_000_000, outputs: 10_000 };
}

/// A program's output before it ended or failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub outputs: Vec<i64>,
    pub error: Option<Error>,
    pub steps: usize,
}

pub struct Machine<'a> {
    code: &'a Code,
    inputs: &'a [i64],
    budget: Budget,
    next: usize,
    steps: usize,
    stack: Vec<i64>,
    variables: Vec<Option<i64>>,
    outputs: Vec<i64>,
}

impl<'a> Machine<'a> {
    pub fn new(code: &'a Code, inputs: &'a [i64], budget: Budget) -> Self {
        let variables = vec![None; code.names.len()];
        Self { code, inputs, budget, next: 0, steps: 0, stack: Vec::new(), variables, outputs: Vec::new() }
    }

    pub fn run(mut self) -> Run {
        let error = loop {
            match self.step() {
                Ok(Some(_)) => {}
                Ok(None) => break None,
                Err(error) => break Some(error),
            }
        };
        Run { outputs: self.outputs, error, steps: self.steps }
    }

    /// Takes one step and returns the index of the token that acted, or `None` if the program has ended.
    pub fn step(&mut self) -> Result<Option<usize>, Error> {
        let Some(&(instruction, at)) = self.code.instructions.get(self.next) else { return Ok(None) };
        self.execute(instruction)
            .map(|()| Some(at))
            .map_err(|problem| Error::new(problem, at, self.code.tokens.get(at)))
    }

    /// The top is last.
    pub fn stack(&self) -> &[i64] {
        &self.stack
    }

    pub fn variables(&self) -> impl Iterator<Item = (&str, Option<i64>)> {
        self.code.names.iter().map(|name| &**name).zip(self.variables.iter().copied())
    }

    pub fn unread_inputs(&self) -> &[i64] {
        self.inputs
    }

    pub fn outputs(&self) -> &[i64] {
        &self.outputs
    }

    fn execute(&mut self, instruction: Instruction) -> Result<(), Problem> {
        if self.steps == self.budget.steps {
            return Err(Problem::OutOfSteps(self.budget.steps));
        }
        self.steps += 1;
        self.next += 1;
        let result = match instruction {
            Instruction::Push(number) => Some(number),
            Instruction::Load(slot) => Some(self.variables[slot].ok_or(Problem::UnsetName)?),
            Instruction::Input => Some(*self.inputs.split_off_first().ok_or(Problem::NoMoreInput)?),
            Instruction::Negate => Some(self.pop().checked_neg().ok_or(Problem::Overflow)?),
            Instruction::Not => Some((self.pop() == 0).into()),
            Instruction::Calculate(operator) => {
                let (left, right) = self.pop_two();
                Some(operator.apply(left, right)?)
            }
            Instruction::Compare(operator) => {
                let (left, right) = self.pop_two();
                Some(operator.holds(left, right).into())
            }
            Instruction::Store(slot) => {
                self.variables[slot] = Some(self.pop());
                None
            }
            Instruction::Output if self.outputs.len() == self.budget.outputs => {
                return Err(Problem::TooManyOutputs(self.budget.outputs));
            }
            Instruction::Output => {
                let value = self.pop();
                self.outputs.push(value);
                None
            }
            Instruction::Jump(when, target) => {
                let (jumps, left_over) = self.test(when);
                if jumps {
                    self.next = target;
                }
                left_over
            }
        };
        if let Some(value) = result {
            self.stack.push(value);
        }
        Ok(())
    }

    /// Whether to jump, and what goes back on the stack.
    fn test(&mut self, when: JumpCondition) -> (bool, Option<i64>) {
        match when {
            JumpCondition::Always => (true, None),
            JumpCondition::False => (self.pop() == 0, None),
            JumpCondition::ShortCircuit(by) => {
                let value = self.pop();
                if (value != 0) == by { (true, Some(value)) } else { (false, None) }
            }
            JumpCondition::Fails(operator) => {
                let (left, right) = self.pop_two();
                if operator.holds(left, right) { (false, Some(right)) } else { (true, Some(0)) }
            }
        }
    }

    fn pop(&mut self) -> i64 {
        self.stack.pop().expect("the compiler gives every instruction its operands")
    }

    fn pop_two(&mut self) -> (i64, i64) {
        let right = self.pop();
        (self.pop(), right)
    }
}
