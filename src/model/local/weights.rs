//! Reads weights from safetensors or GGUF, and keeps each matrix in the form that is quickest to use.

use std::fs::File;
use std::io::{BufReader, Seek, SeekFrom};
use std::path::PathBuf;

use candle_core::quantized::gguf_file::{Content, Value};
use candle_core::quantized::{GgmlDType, QMatMul, QTensor};
use candle_core::safetensors::MmapedSafetensors;
use candle_core::{DType, Device, Module, Tensor};
use serde_json::json;

use super::errors::damaged;
use super::kernel::Panels;
use crate::{Error, Result};

/// What the names of a language model's weights begin with, alone or beside a vision model.
const ROOTS: [&str; 3] = ["", "language_model.", "model.language_"];

/// The parts of a GGUF file. The first has the header.
pub(super) struct Gguf(Vec<(Content, File)>);

pub(super) enum Weights {
    Safetensors(MmapedSafetensors),
    Gguf(Gguf),
}

/// The name of a weight in transformers, and in GGUF.
pub(super) type WeightName = [String; 2];

pub(super) enum Matrix {
    Panels(Panels),
    /// On a GPU.
    Plain(Tensor),
    Quantized(QMatMul),
}

impl Gguf {
    pub fn open(paths: &[PathBuf]) -> Result<Self> {
        let open = |path: &PathBuf| {
            let mut reader = BufReader::new(File::open(path).map_err(|e| Error::io(path, &e))?);
            let content = Content::read(&mut reader).map_err(|e| match e.to_string() {
                cause if cause.contains("unknown dtype") => Error::new(
                    "this quantization is not supported; use a file in Q8_0, or in a K type such as Q4_K_M that has no IQ parts",
                ),
                cause => damaged(format_args!("{} is no whole GGUF file: {cause}", path.display())),
            })?;
            Ok((content, reader.into_inner()))
        };
        paths.iter().map(open).collect::<Result<_>>().map(Self)
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        self.0[0].0.metadata.get(key)
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.get(key)?.to_string().ok().map(String::as_str)
    }

    pub fn list(&self, key: &str) -> &[Value] {
        self.get(key).and_then(|value| value.to_vec().ok()).map_or(&[], Vec::as_slice)
    }

    /// A number, a truth value or a text of the header, or else null.
    pub fn json(&self, key: &str) -> serde_json::Value {
        match self.get(key) {
            Some(Value::String(text)) => json!(text),
            Some(Value::Bool(truth)) => json!(truth),
            Some(Value::F32(number)) => json!(number),
            Some(Value::F64(number)) => json!(number),
            Some(Value::I32(number)) => json!(number),
            other => json!(other.and_then(|number| number.to_u64().ok())),
        }
    }

    fn part_with(&self, name: &str) -> &(Content, File) {
        self.0.iter().find(|(content, _)| content.tensor_infos.contains_key(name)).unwrap_or(&self.0[0])
    }

    fn tensor(&self, name: &str, device: &Device) -> Result<QTensor> {
        let (content, file) = self.part_with(name);
        content.tensor(&mut &*file, name, device).map_err(damaged)
    }

    /// Reads a matrix that the file has straight into panels, if its type allows that.
    fn panels(&self, name: &str, [outputs, inputs]: [usize; 2]) -> std::io::Result<Option<Panels>> {
        let (content, file) = self.part_with(name);
        let (info, mut file) = (&content.tensor_infos[name], file);
        let (kind, start) = (info.ggml_dtype, content.tensor_data_offset.saturating_add(info.offset));
        let size = outputs as u64 * (inputs / kind.block_size() * kind.type_size()) as u64;
        if start.saturating_add(size) > file.metadata()?.len() {
            return Err(std::io::Error::other(format!("the file ends within {name}")));
        }
        file.seek(SeekFrom::Start(start))?;
        Panels::read(kind, file, outputs, inputs)
    }
}

impl Weights {
    pub fn map(paths: &[PathBuf]) -> Result<Self> {
        // SAFETY: the files are only read, and only while the model loads. As with any mapped file,
        // nothing may cut them short meanwhile.
        unsafe { MmapedSafetensors::multi(paths) }.map(Self::Safetensors).map_err(damaged)
    }

    /// The name under which the file has a weight, and its shape.
    fn find(&self, [name, in_gguf]: &WeightName) -> Option<(String, Vec<usize>)> {
        match self {
            Self::Safetensors(files) => ROOTS.iter().map(|root| format!("{root}{name}")).find_map(|name| {
                let shape = files.get(&name).ok()?.shape().to_vec();
                Some((name, shape))
            }),
            Self::Gguf(Gguf(parts)) => {
                let info = parts.iter().find_map(|(content, _)| content.tensor_infos.get(in_gguf))?;
                Some((in_gguf.clone(), info.shape.dims().to_vec()))
            }
        }
    }

    /// How many rows a weight has, if the model has it.
    pub fn rows(&self, name: &WeightName) -> Option<usize> {
        self.find(name)?.1.first().copied()
    }

    fn expect(&self, name: &WeightName, shape: &[usize]) -> Result<String> {
        match self.find(name) {
            Some((name, found)) if found == shape => Ok(name),
            Some((name, found)) => {
                Err(damaged(format_args!("{name} has the shape {found:?}, and should have {shape:?}")))
            }
            None => Err(damaged(format_args!("{} is missing", name[usize::from(matches!(self, Self::Gguf(_)))]))),
        }
    }

    pub fn vector(&self, name: &WeightName, size: usize, device: &Device) -> Result<Tensor> {
        let name = self.expect(name, &[size])?;
        match self {
            Self::Safetensors(files) => files.load(&name, device).and_then(|vector| vector.to_dtype(DType::F32)),
            Self::Gguf(gguf) => gguf.tensor(&name, &Device::Cpu)?.dequantize(device),
        }
        .map_err(damaged)
    }

    pub fn matrix(&self, name: &WeightName, [outputs, inputs]: [usize; 2], device: &Device) -> Result<Matrix> {
        let name = self.expect(name, &[outputs, inputs])?;
        let panels = match self {
            _ if !device.is_cpu() => Ok(None),
            Self::Safetensors(files) => match files.get(&name).map_err(damaged)? {
                view if DType::try_from(view.dtype()).is_ok_and(|kind| kind == DType::BF16) => {
                    Panels::read(GgmlDType::BF16, view.data(), outputs, inputs)
                }
                _ => Ok(None),
            },
            Self::Gguf(gguf) => gguf.panels(&name, [outputs, inputs]),
        };
        if let Some(panels) = panels.map_err(damaged)? {
            return Ok(Matrix::Panels(panels));
        }
        let plain = |matrix: Tensor| match device.is_cpu() {
            true => {
                let weights = matrix.to_dtype(DType::F32)?.flatten_all()?.to_vec1()?;
                Ok(Matrix::Panels(Panels::pack_wide(&weights, outputs, inputs)))
            }
            false => Ok(Matrix::Plain(matrix)),
        };
        match self {
            Self::Safetensors(files) => files.get(&name).and_then(|view| match DType::try_from(view.dtype())? {
                DType::BF16 | DType::F16 | DType::F32 => plain(files.load(&name, device)?),
                other => Err(candle_core::Error::msg(format!("{name} is of the type {other:?}"))),
            }),
            Self::Gguf(gguf) => match gguf.tensor(&name, device)? {
                tensor if tensor.dtype().block_size() == 1 => tensor.dequantize(device).and_then(plain),
                tensor => QMatMul::from_qtensor(tensor).map(Matrix::Quantized),
            },
        }
        .map_err(damaged)
    }
}

impl Matrix {
    /// The product with each row of `x`.
    pub fn times(&self, x: &Tensor) -> candle_core::Result<Tensor> {
        match self {
            Self::Panels(panels) => x.apply_op1_no_bwd(panels),
            Self::Plain(matrix) => x.to_dtype(matrix.dtype())?.matmul(&matrix.t()?)?.to_dtype(DType::F32),
            Self::Quantized(matrix) => matrix.forward(x),
        }
    }

    pub fn rows(&self, rows: &[u32], device: &Device) -> candle_core::Result<Tensor> {
        match self {
            Self::Panels(panels) => Tensor::from_iter(rows.iter().flat_map(|&row| panels.row(row as usize)), device)?
                .reshape((rows.len(), ())),
            Self::Plain(matrix) => matrix.index_select(&Tensor::new(rows, device)?, 0)?.to_dtype(DType::F32),
            Self::Quantized(matrix) => matrix.embedding(&Tensor::new(rows, device)?),
        }
    }
}
