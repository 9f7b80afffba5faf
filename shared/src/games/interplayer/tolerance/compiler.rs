//! Recursive descent from tokens straight to instructions.

use std::sync::Arc;

use super::{Arithmetic, Comparison, DEEPEST_NESTING, Error, Expected, LONGEST_PROGRAM, Problem, Token};

/// A program that has no syntax error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    pub(super) tokens: Vec<Token>,
    /// Each with the index of the token that it stands for.
    pub(super) instructions: Vec<(Instruction, usize)>,
    /// By slot.
    pub(super) names: Vec<Arc<str>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Instruction {
    Push(i64),
    Load(usize),
    Store(usize),
    Input,
    Output,
    Negate,
    Not,
    Calculate(Arithmetic),
    Compare(Comparison),
    Jump(JumpCondition, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum JumpCondition {
    Always,
    /// Takes the value.
    False,
    /// For `and` (false) and `or` (true): the value stays as the result if it jumps, and is dropped if not.
    ShortCircuit(bool),
    /// A comparison with another after it: leaves 0 if it fails and jumps, and else its right side.
    Fails(Comparison),
}

/// An error at a token stays whatever is added after it; only one at the end can be fixed by more tokens.
pub fn compile(tokens: &[Token]) -> Result<Code, Error> {
    let mut compiler =
        Compiler { tokens, at: 0, depth: 0, instructions: Vec::new(), names: Vec::new(), breaks: Vec::new() };
    if let Some(extra) = tokens.get(LONGEST_PROGRAM) {
        return Err(Error::new(Problem::TooLong, LONGEST_PROGRAM, Some(extra)));
    }
    compiler.block()?;
    if compiler.peek().is_some() {
        return Err(compiler.error(Problem::Stray));
    }
    Ok(Code { tokens: tokens.to_vec(), instructions: compiler.instructions, names: compiler.names })
}

struct Compiler<'a> {
    tokens: &'a [Token],
    at: usize,
    depth: usize,
    instructions: Vec<(Instruction, usize)>,
    names: Vec<Arc<str>>,
    /// For each open loop, the jumps that leave it.
    breaks: Vec<Vec<usize>>,
}

type Parsed = Result<(), Error>;

impl<'a> Compiler<'a> {
    /// Statements, up to a token that closes or continues a block.
    fn block(&mut self) -> Parsed {
        while let Some(token) = self.peek() {
            match (token, self.tokens.get(self.at + 1)) {
                (Token::End | Token::Elif | Token::Else, _) => break,
                (Token::Name(name), Some(Token::Assign(operator))) => self.assignment(name, *operator)?,
                (Token::Output, _) => self.prefixed(Self::expression, Instruction::Output)?,
                (Token::If, _) => self.nested(Self::if_statement)?,
                (Token::While, _) => self.nested(Self::while_statement)?,
                (Token::Break, _) => self.break_statement()?,
                (value, _) if value.is_value() => self.stack_statement()?,
                _ => return Err(self.error(Problem::Expected(Expected::Statement))),
            }
        }
        Ok(())
    }

    fn assignment(&mut self, name: &Arc<str>, operator: Option<Arithmetic>) -> Parsed {
        let slot = self.slot(name);
        let target = self.advance();
        let sign = self.advance();
        if operator.is_some() {
            self.instructions.push((Instruction::Load(slot), target));
        }
        self.expression()?;
        if let Some(operator) = operator {
            self.instructions.push((Instruction::Calculate(operator), sign));
        }
        self.instructions.push((Instruction::Store(slot), target));
        Ok(())
    }

    fn stack_statement(&mut self) -> Parsed {
        let mut values = 0;
        loop {
            let operation = match self.peek() {
                Some(Token::Arithmetic(operator)) => Instruction::Calculate(*operator),
                Some(Token::Comparison(operator)) => Instruction::Compare(*operator),
                Some(Token::Assign(None)) if values == 1 => break,
                Some(Token::Assign(None)) => return Err(self.error(Problem::TooManyValues(values))),
                Some(value) if value.is_value() => {
                    values += 1;
                    self.value()?;
                    continue;
                }
                _ => return Err(self.error(Problem::Expected(Expected::StackItem))),
            };
            if values < 2 {
                return Err(self.error(Problem::TooFewValues));
            }
            values -= 1;
            self.emit(operation);
        }
        self.advance();
        let Some(Token::Name(name)) = self.peek() else { return Err(self.error(Problem::Expected(Expected::Name))) };
        let slot = self.slot(name);
        self.emit(Instruction::Store(slot));
        Ok(())
    }

    fn if_statement(&mut self) -> Parsed {
        let mut exits = Vec::new();
        loop {
            let skip = self.condition()?;
            self.block()?;
            if matches!(self.peek(), Some(Token::Elif | Token::Else)) {
                exits.push(self.jump(JumpCondition::Always, self.at));
            }
            self.patch_jumps([skip]);
            if self.peek() != Some(&Token::Elif) {
                break;
            }
        }
        if self.peek() == Some(&Token::Else) {
            self.advance();
            self.block()?;
        }
        self.patch_jumps(exits);
        self.close_block()
    }

    fn while_statement(&mut self) -> Parsed {
        let top = self.instructions.len();
        let keyword = self.at;
        let exit = self.condition()?;
        self.breaks.push(vec![exit]);
        self.block()?;
        self.instructions.push((Instruction::Jump(JumpCondition::Always, top), keyword));
        let exits = self.breaks.pop().unwrap_or_default();
        self.patch_jumps(exits);
        self.close_block()
    }

    /// A keyword and its test. Returns the jump that is taken if the test fails.
    fn condition(&mut self) -> Result<usize, Error> {
        let keyword = self.advance();
        self.expression()?;
        Ok(self.jump(JumpCondition::False, keyword))
    }

    fn close_block(&mut self) -> Parsed {
        match self.peek() {
            Some(Token::End) => self.at += 1,
            Some(_) => return Err(self.error(Problem::Stray)),
            None => {}
        }
        Ok(())
    }

    fn break_statement(&mut self) -> Parsed {
        let Some(innermost) = self.breaks.len().checked_sub(1) else { return Err(self.error(Problem::Stray)) };
        let keyword = self.advance();
        let exit = self.jump(JumpCondition::Always, keyword);
        self.breaks[innermost].push(exit);
        Ok(())
    }

    fn expression(&mut self) -> Parsed {
        self.short_circuit(&Token::Or, |this| this.short_circuit(&Token::And, Self::negation))
    }

    fn short_circuit(&mut self, operator: &Token, operand: fn(&mut Self) -> Parsed) -> Parsed {
        let mut exits = Vec::new();
        operand(self)?;
        while self.peek() == Some(operator) {
            let at = self.advance();
            exits.push(self.jump(JumpCondition::ShortCircuit(*operator == Token::Or), at));
            operand(self)?;
        }
        self.patch_jumps(exits);
        Ok(())
    }

    fn negation(&mut self) -> Parsed {
        if self.peek() == Some(&Token::Not) {
            return self.nested(|this| this.prefixed(Self::negation, Instruction::Not));
        }
        let mut exits = Vec::new();
        self.arithmetic(false)?;
        while let Some(&Token::Comparison(operator)) = self.peek() {
            let at = self.advance();
            self.arithmetic(false)?;
            match self.peek() {
                Some(Token::Comparison(_)) => exits.push(self.jump(JumpCondition::Fails(operator), at)),
                _ => self.instructions.push((Instruction::Compare(operator), at)),
            }
        }
        self.patch_jumps(exits);
        Ok(())
    }

    /// A sum of products, or one product.
    fn arithmetic(&mut self, is_product: bool) -> Parsed {
        let operand = |this: &mut Self| if is_product { this.value() } else { this.arithmetic(true) };
        operand(self)?;
        while let Some(&Token::Arithmetic(operator)) = self.peek()
            && operator.is_product() == is_product
        {
            self.prefixed(operand, Instruction::Calculate(operator))?;
        }
        Ok(())
    }

    fn value(&mut self) -> Parsed {
        let instruction = match self.peek() {
            Some(Token::Number(number)) => Instruction::Push(*number),
            Some(Token::Name(name)) => Instruction::Load(self.slot(name)),
            Some(Token::Input) => Instruction::Input,
            Some(Token::Arithmetic(Arithmetic::Subtract)) => {
                return self.nested(|this| this.prefixed(Self::value, Instruction::Negate));
            }
            Some(Token::Open) => return self.nested(Self::brackets),
            _ => return Err(self.error(Problem::Expected(Expected::Value))),
        };
        self.emit(instruction);
        Ok(())
    }

    fn brackets(&mut self) -> Parsed {
        self.advance();
        self.expression()?;
        if self.peek() != Some(&Token::Close) {
            return Err(self.error(Problem::Expected(Expected::Close)));
        }
        self.advance();
        Ok(())
    }

    /// Compiles the current token as an operator that runs after the operand that follows it.
    fn prefixed(&mut self, operand: impl Fn(&mut Self) -> Parsed, instruction: Instruction) -> Parsed {
        let at = self.advance();
        operand(self)?;
        self.instructions.push((instruction, at));
        Ok(())
    }

    /// All recursion passes through here.
    fn nested(&mut self, inner: fn(&mut Self) -> Parsed) -> Parsed {
        if self.depth == DEEPEST_NESTING {
            return Err(self.error(Problem::TooDeep));
        }
        self.depth += 1;
        inner(self)?;
        self.depth -= 1;
        Ok(())
    }

    fn peek(&self) -> Option<&'a Token> {
        self.tokens.get(self.at)
    }

    /// Returns the index of the token passed.
    fn advance(&mut self) -> usize {
        self.at += 1;
        self.at - 1
    }

    fn emit(&mut self, instruction: Instruction) {
        let at = self.advance();
        self.instructions.push((instruction, at));
    }

    /// A forward jump, whose target [`Self::patch_jumps`] must set.
    fn jump(&mut self, when: JumpCondition, token: usize) -> usize {
        self.instructions.push((Instruction::Jump(when, usize::MAX), token));
        self.instructions.len() - 1
    }

    fn patch_jumps(&mut self, jumps: impl IntoIterator<Item = usize>) {
        let here = self.instructions.len();
        for jump in jumps {
            if let (Instruction::Jump(_, target), _) = &mut self.instructions[jump] {
                *target = here;
            }
        }
    }

    fn slot(&mut self, name: &Arc<str>) -> usize {
        self.names.iter().position(|known| known == name).unwrap_or_else(|| {
            self.names.push(Arc::clone(name));
            self.names.len() - 1
        })
    }

    fn error(&self, problem: Problem) -> Error {
        Error::new(problem, self.at, self.peek())
    }
}
