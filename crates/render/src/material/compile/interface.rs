//! What a shader takes in and gives out, made to fit the wgpu back end's pipelines.

use naga::{
    AddressSpace, BinaryOperator, Binding, Expression, Function, FunctionArgument, FunctionResult, Handle,
    ImageClass, ImageDimension, MathFunction, Module, ResourceBinding, Scalar, ScalarKind, ShaderStage, Span,
    Statement, SwizzleComponent, Type, TypeInner, VectorSize,
};

use super::ShaderProblem;

/// Moves the texture, the sampler and the uniform block to the back end's bindings, wherever they were.
pub(super) fn rebind(module: &mut Module) -> Result<(), ShaderProblem> {
    let mut taken = Vec::new();
    for handle in Vec::from_iter(module.global_variables.iter().map(|(handle, _)| handle)) {
        let span = module.global_variables.get_span(handle).to_range();
        let variable = &mut module.global_variables[handle];
        let (what, group, binding) = match (variable.space, &module.types[variable.ty].inner) {
            (AddressSpace::Private, _) => continue,
            (
                AddressSpace::Handle,
                TypeInner::Image {
                    dim: ImageDimension::D2,
                    arrayed: false,
                    class: ImageClass::Sampled { kind: ScalarKind::Float, multi: false },
                },
            ) => ("texture", 0, 0),
            (AddressSpace::Handle, TypeInner::Sampler { comparison: false }) => ("sampler", 0, 1),
            (AddressSpace::Uniform, TypeInner::Struct { .. }) => ("block of parameters", 1, 0),
            _ => {
                let problem = ShaderProblem::new("nothing is supplied for this", span);
                return Err(problem.help("a shader gets one 2D texture, its sampler and one uniform block"));
            }
        };
        if taken.contains(&what) {
            return Err(ShaderProblem::new(format!("a shader can have only one {what}"), span));
        }
        taken.push(what);
        variable.binding = Some(ResourceBinding { group, binding });
    }
    Ok(())
}

/// The module with its uniform block a multiple of 16 bytes long, as WebGL2 needs, if it was not.
pub(super) fn with_padded_block(module: &Module) -> Option<Module> {
    let (_, block) = module.global_variables.iter().find(|(_, it)| it.space == AddressSpace::Uniform)?;
    let mut padded = module.types[block.ty].clone();
    if let TypeInner::Struct { span, .. } = &mut padded.inner {
        *span = span.next_multiple_of(16);
    }
    module.types.get(&padded).is_none().then(|| {
        let mut module = module.clone();
        module.types.replace(block.ty, padded);
        module
    })
}

/// Leaves one entry point, which calls the shader's own and premultiplies its colour.
pub(super) fn wrap_entry_point(module: &mut Module) -> Result<(), ShaderProblem> {
    let mut entry_points = std::mem::take(&mut module.entry_points).into_iter();
    let mut entry = entry_points
        .find(|entry| entry.stage == ShaderStage::Fragment)
        .ok_or_else(|| ShaderProblem::new("the shader has no fragment entry point", None))?;
    let mut inner = std::mem::take(&mut entry.function);
    inner.arguments.iter().try_for_each(|argument| check_input(module, argument))?;
    let (member, result) = color_output(module, &inner).ok_or_else(|| {
        let problem = ShaderProblem::new("the shader does not give one colour", None);
        problem.help("its only output must be a vec4 at location 0")
    })?;

    let outer = &mut entry.function;
    (outer.arguments, outer.result) = (inner.arguments.clone(), Some(result.clone()));
    inner.name = Some("straight_color".into());
    inner.arguments.iter_mut().for_each(|argument| argument.binding = None);
    inner.result.iter_mut().for_each(|result| result.binding = None);
    let function = module.functions.append(inner, Span::UNDEFINED);

    let mut add = |expression| outer.expressions.append(expression, Span::UNDEFINED);
    let arguments =
        (0..outer.arguments.len() as u32).map(Expression::FunctionArgument).map(&mut add).collect();
    let returned = add(Expression::CallResult(function));
    let first_computed = outer.expressions.len();
    let color = premultiplied(outer, returned, member, result.ty);
    let statements = [
        Statement::Call { function, arguments, result: Some(returned) },
        Statement::Emit(outer.expressions.range_from(first_computed)),
        Statement::Return { value: Some(color) },
    ];
    statements.into_iter().for_each(|statement| outer.body.push(statement, Span::UNDEFINED));
    module.entry_points.push(entry);
    Ok(())
}

fn premultiplied(
    function: &mut Function,
    returned: Handle<Expression>,
    member: Option<u32>,
    ty: Handle<Type>,
) -> Handle<Expression> {
    let mut add = |expression| function.expressions.append(expression, Span::UNDEFINED);
    let arg = member.map_or(returned, |index| add(Expression::AccessIndex { base: returned, index }));
    let color =
        add(Expression::Math { fun: MathFunction::Saturate, arg, arg1: None, arg2: None, arg3: None });
    let alpha = add(Expression::AccessIndex { base: color, index: 3 });
    let rgb =
        add(Expression::Swizzle { size: VectorSize::Tri, vector: color, pattern: SwizzleComponent::XYZW });
    let scaled = add(Expression::Binary { op: BinaryOperator::Multiply, left: rgb, right: alpha });
    add(Expression::Compose { ty, components: vec![scaled, alpha] })
}

fn is_vector(module: &Module, ty: Handle<Type>, size: VectorSize) -> bool {
    module.types[ty].inner == TypeInner::Vector { size, scalar: Scalar::F32 }
}

/// The function's one output, and its index if it is in a struct.
fn color_output(module: &Module, function: &Function) -> Option<(Option<u32>, FunctionResult)> {
    let whole = function.result.as_ref()?;
    let (member, result) = match &module.types[whole.ty].inner {
        TypeInner::Struct { members, .. } if members.len() == 1 => {
            (Some(0), FunctionResult { ty: members[0].ty, binding: members[0].binding.clone() })
        }
        _ => (None, whole.clone()),
    };
    let is_first = matches!(result.binding, Some(Binding::Location { location: 0, .. }));
    (is_first && is_vector(module, result.ty, VectorSize::Quad)).then_some((member, result))
}

fn check_input(module: &Module, argument: &FunctionArgument) -> Result<(), ShaderProblem> {
    let inputs = match &module.types[argument.ty].inner {
        TypeInner::Struct { members, .. } => {
            members.iter().map(|member| (&member.name, member.ty, &member.binding)).collect()
        }
        _ => vec![(&argument.name, argument.ty, &argument.binding)],
    };
    for (name, ty, binding) in inputs {
        let is_supplied = match binding {
            Some(Binding::Location { location: 0, .. }) => is_vector(module, ty, VectorSize::Quad),
            Some(Binding::Location { location: 1, .. }) => is_vector(module, ty, VectorSize::Bi),
            other => matches!(other, Some(Binding::BuiltIn(_))),
        };
        if !is_supplied {
            let message =
                format!("nothing is supplied for the input {:?}", name.as_deref().unwrap_or_default());
            let problem = ShaderProblem { subject: name.clone(), ..ShaderProblem::new(message, None) };
            return Err(
                problem.help("the inputs are the tint, a vec4 at location 0, and the uv, a vec2 at 1")
            );
        }
    }
    Ok(())
}
